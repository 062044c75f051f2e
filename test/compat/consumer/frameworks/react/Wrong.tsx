export const wrongProperty = <n-cube view="sideways" />;
export const wrongDetail = <n-cube oncube-move={(event) => event.detail.solution} />;
