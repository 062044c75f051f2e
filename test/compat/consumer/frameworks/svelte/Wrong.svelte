<script lang="ts"></script>

<n-cube view="sideways"></n-cube>
<n-cube oncube-move={(event) => event.detail.solution}></n-cube>
