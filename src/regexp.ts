/** Escapes only what every flavour calls special: JavaScript, Go, Rust, Java and POSIX. */
export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[{|]/g, '\\$&');
