/// Appends a number in decimal. This keeps the standard formatting code out of the wasm module.
#[inline(never)]
pub(crate) fn push(number: u64, text: &mut String) {
    if number >= 10 {
        push(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
