//! The English and Korean words that tell what a line of prose is about. A word that is not here
//! only makes its line less certain, and what is uncertain is refused.

use super::text::{find, words};

/// Words set apart by spaces. An English one must stand alone, perhaps with a plural s. Korean
/// joins its particles to a word, so a Korean one may stand anywhere.
pub struct Words(pub &'static str);

impl Words {
    pub fn any_in(&self, text: &[u8]) -> bool {
        let known = self.0.as_bytes().split(|&byte| byte == b' ');
        words(text).any(|word| {
            let singular = word.strip_suffix(b"s").unwrap_or(word);
            let is_same = |known: &[u8]| match known[0].is_ascii() {
                true => known == word || known == singular,
                false => !word.is_ascii() && find(word, known).is_some(),
            };
            known.clone().any(is_same)
        })
    }
}

/// What a total counts.
pub const SOLUTIONS: Words = Words(
    "solution sol soln way answer ans arrangement configuration 해의 해는 해가 해답 정답 경우의 가지 \
     솔루션 방법",
);

/// What a total is called, unless it is a total of something else.
pub const TOTAL: Words = Words("total count cnt found result output 개 갯수 총 합계 결과 답 출력");

/// Solutions up to symmetry, though some programs say it of all of them.
pub const UNIQUE: Words = Words("unique fundamental basic symmetry 고유 기본 대칭 유일");

/// What else a program counts or times.
pub const MEASURE: Words = Words(
    "time elapsed took runtime duration ms sec second millisecond microsecond nanosecond \
     minute memory kb mb byte call node step state move tries tried attempt backtrack iteration \
     comparison check checked visited explored operation recursion depth level conflict generation \
     exit exited code status return returned process pid version seed line expected real user sys beat \
     warning error 시간 초 소요 메모리 호출 노드 방문 시도 단계 횟수 회 비교 검사 깊이 코드 프로세스 버전",
);

/// What follows a time or an amount of memory.
pub const UNIT: Words = Words("s m ms us ns µs sec second millisecond kb mb 초");

/// What stands before a number that is only a board's own, or that picks out some of the boards.
pub const SOME: Words = Words("first last showing show more top only 처음 마지막 번째");

/// What marks a line as part of a log of the search.
pub const LOG: Words = Words(
    "debug dbg trace try trying placing checking testing remove removed removing undo backtrack \
     backtracking unsafe reject rejected conflict 디버그 시도 제거 검사 확인 충돌 되돌 백트래킹",
);

/// What marks a line as a question.
pub const PROMPT: Words = Words("enter input choose choice select option please 입력 선택");

/// What names the size of the board.
pub const SIZE: Words = Words("n size queen 크기 퀸");

pub const ROW: Words = Words("row r rank 행");
pub const COLUMN: Words = Words("col column c file 열");

const FAILURE: Words = Words(
    "traceback fault panicked abort aborted killed terminate timeout smashing signal exceeded dumped \
     assertion corrupted corruption interrupted keyboardinterrupt 오류 에러 예외",
);

/// Whether a line is an error message.
pub fn is_error(line: &[u8]) -> bool {
    let is_named = |word: &[u8]| word.ends_with(b"error") || word.ends_with(b"exception");
    let has = |phrases: &[&str]| phrases.iter().any(|it| find(line, it.as_bytes()).is_some());
    (FAILURE.any_in(line) || words(line).any(is_named) || has(&["free(): ", "alloc(): ", "^c"]))
        && !has(&["0 error", "오류 0"])
}

/// Whether a line says that there is no solution.
pub fn says_none(line: &[u8]) -> bool {
    let phrases = ["no solution", "not exist", "not possible", "impossible", "no valid"];
    let has = |phrase: &str| find(line, phrase.as_bytes()).is_some();
    phrases.into_iter().chain(["없습니다", "없음", "없다", "존재하지"]).any(has) && !has("더 이상")
}

/// Whether a line is source code. A keyword alone proves nothing, since titles start with "For" and
/// "If" too.
pub fn is_code(line: &[u8]) -> bool {
    let length = line.iter().take_while(|byte| byte.is_ascii_lowercase() || **byte == b'#').count();
    let (keyword, rest) = line.split_at(length);
    let has = |parts: &[&[u8]]| parts.iter().any(|part| find(rest, part).is_some());
    let ends_block = matches!(rest.last(), Some(b':' | b'{' | b';' | b')'));
    match keyword {
        b"#include" | b"import" | b"using" | b"elif" => rest.starts_with(b" "),
        b"def" | b"function" | b"fn" | b"func" | b"void" | b"public" | b"static" => has(&[b"("]),
        b"print" | b"printf" | b"println" => rest.starts_with(b"("),
        b"console" | b"system" => rest.starts_with(b".") && has(&[b"("]),
        b"for" => ends_block && (has(&[b" in ", b" of "]) || rest.trim_ascii().starts_with(b"(")),
        b"if" | b"while" => ends_block && has(&[b"(", b"[", b"==", b"<", b">"]),
        b"int" | b"bool" | b"const" | b"let" | b"var" => {
            rest.starts_with(b" ") && has(&[b"=", b"(", b";"])
        }
        b"return" => rest.is_empty() || rest.starts_with(b" ") || rest == b";",
        _ => false,
    }
}
