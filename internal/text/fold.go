package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the key under which two spellings of a name are equal: it is Plain, in lower case and without accents.
// It does not allocate for a string that is already folded.
func Fold(s string) string {
	if isASCII(s) {
		return strings.ToLower(tidySpaces(s))
	}
	// Quotes are straightened first, because decomposition splits an acute accent typed as an apostrophe.
	s = norm.NFKD.String(cases.Fold().String(norm.NFKD.String(strings.Map(plainRune, s))))
	s = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return plainRune(unicode.ToLower(r))
	}, s)
	return tidySpaces(strings.ReplaceAll(s, "æ", "ae"))
}

// Plain undoes what word processors do to typed text. Quotes become straight, dashes hyphens and each run of
// white space one space; invisible characters and the space at either end go. Case and accents stay.
func Plain(s string) string {
	if !isASCII(s) {
		s = strings.Map(plainRune, s)
	}
	return tidySpaces(s)
}

// IsQuote reports whether r is a double quote, straight or curly.
func IsQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

// Quote writes a name as a step does: in quotes, with a backslash before each of its own.
func Quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `\"`) + `"` }

// Slug returns a name as tags and file names write it: folded, apostrophes dropped, and each run of
// other punctuation and spaces as one hyphen.
func Slug(name string) string {
	if !isASCII(name) {
		name = Fold(name)
	}
	slug, apart := make([]byte, 0, 64), false
	for _, r := range name {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if apart && len(slug) > 0 {
				slug = append(slug, '-')
			}
			slug, apart = utf8.AppendRune(slug, unicode.ToLower(r)), false
		case r != '\'':
			apart = true
		}
	}
	return string(slug)
}

func plainRune(r rune) rune {
	switch r {
	case '‘', '’', '‚', '‛', '′', 'ʼ', '´':
		return '\''
	case '“', '”', '„', '‟', '″', '«', '»':
		return '"'
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return '-'
	}
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

func tidySpaces(s string) string {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return strings.Join(strings.Fields(s), " ")
		}
	}
	return s
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
