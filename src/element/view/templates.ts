/** lit-html, which loads with the first controller that has a template. */
export { render } from 'lit';
