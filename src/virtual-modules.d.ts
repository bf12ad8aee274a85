declare module 'virtual:error-screen' {
  const copy: import('./schemas/content/ui').Ui['error'] & { brand: string; phone: string };
  export default copy;
}
