/** The server words its errors in English itself. */
export default {};
