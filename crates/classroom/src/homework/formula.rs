//! Numbers and formulas as pupils type them. `homework-formula.js` reads them alike.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

/// Before a bracket these multiply it, where any other letter names a sequence.
const COUNTERS: [char; 2] = ['n', 'k'];
const GROUP_SEPARATORS: [char; 4] = [' ', ',', '.', '\''];
const GROUP: usize = 3;
const LARGEST_EXPONENT: u32 = 128;
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ᵏⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋₊₍₎ₖₙ";

/// The text in the signs of a keyboard.
pub(super) fn in_plain_signs(text: &str) -> String {
    let script_of = |c: &char| [('^', RAISED), ('_', LOWERED)].into_iter().find(|(_, all)| all.contains(*c));
    let characters: Vec<char> = text.chars().collect();
    let in_brackets = |run: &[char]| match script_of(&run[0]) {
        Some((sign, _)) => format!("{sign}({})", String::from_iter(run)),
        None => String::from_iter(run),
    };
    let text: String = characters.chunk_by(|a, b| script_of(a) == script_of(b)).map(in_brackets).collect();
    let plain = |c: char| match c {
        '−' | '–' | '—' => '-',
        '×' | '·' | '⋅' => '*',
        '÷' | '⁄' => '/',
        '{' | '[' => '(',
        '}' | ']' => ')',
        '’' | '‘' | '"' | '“' | '”' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let text: String = text.nfkc().map(plain).collect();
    text.replace("**", "^").replace('≤', "<=").replace('≥', ">=").replace('→', "->").trim().to_owned()
}

/// In its lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fraction(i128, i128);

impl Fraction {
    fn new(top: i128, bottom: i128) -> Option<Fraction> {
        let (mut divisor, mut rest) =
            (top.checked_abs()?, bottom.checked_abs().filter(|&bottom| bottom > 0)?);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Some(Fraction(top / divisor * bottom.signum(), bottom.abs() / divisor))
    }

    fn whole(self) -> Option<i128> {
        (self.1 == 1).then_some(self.0)
    }

    fn apply(self, sign: char, other: Fraction) -> Option<Fraction> {
        let (Fraction(a, b), Fraction(c, d)) = (self, other);
        match sign {
            '+' => Fraction::new(a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
            '-' => self.apply('+', Fraction(-c, d)),
            '*' => Fraction::new(a.checked_mul(c)?, b.checked_mul(d)?),
            '/' => Fraction::new(a.checked_mul(d)?, b.checked_mul(c)?),
            _ => {
                let times =
                    u32::try_from(other.whole()?.abs()).ok().filter(|&times| times <= LARGEST_EXPONENT)?;
                let (top, bottom) = (a.checked_pow(times)?, b.checked_pow(times)?);
                if c < 0 { Fraction::new(bottom, top) } else { Fraction::new(top, bottom) }
            }
        }
    }
}

pub(super) enum Formula {
    Number(Fraction),
    Letter(char),
    /// One term of a sequence, such as `a_(n-1)`.
    Term(char, Box<Formula>),
    Joined(Box<Formula>, char, Box<Formula>),
}

impl Formula {
    /// It reads what follows the last equals sign, from text that is `in_plain_signs`.
    pub fn read(text: &str) -> Option<Formula> {
        let right_side = text.rsplit('=').next().filter(|_| !text.contains(['<', '>', '!']))?;
        let lower_case = right_side.to_lowercase();
        let mut reader = FormulaReader(lower_case.trim_end_matches(['.', ';', ' ']));
        reader.sum().filter(|_| reader.next().is_none())
    }

    /// Its value in one `trial` of many, each of which gives the letters other values. It notes the letters and terms that it has.
    pub fn value(&self, trial: i128, symbols: &mut BTreeSet<String>) -> Option<Fraction> {
        // Any numbers will do that follow no pattern which a pupil could write.
        let scattered = |letter: char, place: i128| {
            ((i128::from(letter as u8) * 31 + place * 17).pow(2) + trial * 7) % 23 + 2
        };
        match self {
            Formula::Number(number) => Some(*number),
            Formula::Letter(letter) => {
                symbols.insert(letter.to_string());
                Fraction::new(if *letter == COUNTERS[0] { trial + 3 } else { scattered(*letter, trial) }, 1)
            }
            Formula::Term(letter, place) => {
                let place = i16::try_from(place.value(trial, &mut BTreeSet::new())?.whole()?).ok()?;
                symbols.insert(format!("{letter}{place}"));
                Fraction::new(scattered(*letter, place.into()), 1)
            }
            Formula::Joined(left, sign, right) => {
                left.value(trial, symbols)?.apply(*sign, right.value(trial, symbols)?)
            }
        }
    }

    fn join(self, sign: char, right: Formula) -> Formula {
        Formula::Joined(Box::new(self), sign, Box::new(right))
    }
}

/// Holds what is still to be read.
struct FormulaReader<'a>(&'a str);

impl FormulaReader<'_> {
    fn next(&mut self) -> Option<char> {
        self.0 = self.0.trim_start();
        self.0.chars().next()
    }

    fn take(&mut self, signs: &str) -> Option<char> {
        let sign = self.next().filter(|&sign| signs.contains(sign))?;
        self.0 = &self.0[1..];
        Some(sign)
    }

    fn sum(&mut self) -> Option<Formula> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take("+-") {
            sum = sum.join(sign, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Formula> {
        let mut product = self.power()?;
        loop {
            // Children write `2 x 15`.
            if let Some(rest) = self.0.trim_start().strip_prefix('x')
                && rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
            {
                self.0 = rest;
                product = product.join('*', self.power()?);
                continue;
            }
            let is_implied = self.next().is_some_and(|next| next == '(' || next.is_ascii_alphabetic());
            match self.take("*/").or(is_implied.then_some('*')) {
                Some(sign) => product = product.join(sign, self.power()?),
                None => return Some(product),
            }
        }
    }

    fn power(&mut self) -> Option<Formula> {
        if let Some(sign) = self.take("+-") {
            return Some(Formula::Number(Fraction(0, 1)).join(sign, self.power()?));
        }
        let base = self.atom()?;
        if self.take("^").is_some() { Some(base.join('^', self.power()?)) } else { Some(base) }
    }

    fn atom(&mut self) -> Option<Formula> {
        if self.take("(").is_some() {
            return self.sum().filter(|_| self.take(")").is_some());
        }
        let letter = self.next()?;
        if !letter.is_ascii_alphabetic() {
            return self.number().map(Formula::Number);
        }
        self.0 = &self.0[1..];
        if self.0.starts_with(char::is_alphabetic) {
            return None;
        }
        let is_a_term = self.take("_").is_some() || (!COUNTERS.contains(&letter) && self.0.starts_with('('));
        Some(if is_a_term { Formula::Term(letter, Box::new(self.atom()?)) } else { Formula::Letter(letter) })
    }

    /// Groups of three digits make thousands, whichever sign parts them. Otherwise a point or a comma begins the decimals.
    fn number(&mut self) -> Option<Fraction> {
        let digits_of = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let (first, mut rest) = self.0.split_at(digits_of(self.0));
        let mut digits = first.to_owned();
        let may_be_grouped = (1..=GROUP).contains(&first.len()) && !first.starts_with('0');
        let separator = rest.chars().next().filter(|sign| may_be_grouped && GROUP_SEPARATORS.contains(sign));
        while let Some(group) =
            separator.and_then(|sign| rest.strip_prefix(sign)).filter(|group| digits_of(group) == GROUP)
        {
            digits += &group[..GROUP];
            rest = &group[GROUP..];
        }
        let mut places = 0;
        if let Some(decimals) = rest.strip_prefix(['.', ',']).filter(|decimals| digits_of(decimals) > 0) {
            places = digits_of(decimals);
            digits += &decimals[..places];
            rest = &decimals[places..];
        }
        self.0 = rest;
        Fraction::new(digits.parse().ok()?, 10i128.checked_pow(places as u32)?)
    }
}
