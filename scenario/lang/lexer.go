package lang

import (
	"strings"
	"unicode/utf8"

	"github.com/manaproof/manaproof/internal/text"
)

// Limits on one step, far above real use.
const (
	MaxText   = 32 << 10  // bytes
	MaxNumber = 1_000_000 // any amount
	MaxCards  = 10_000    // in one list, and in one position
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	quotedToken
	manaToken
	markToken // a comma, a colon, an equals sign or 's
)

type token struct {
	Word
	kind tokenKind
}

// straighten makes quotes, dashes and spaces plain. It also returns each byte's offset in s, or nil if none moved.
func straighten(s string) (string, []int) {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return s, nil
	}
	var b strings.Builder
	origin := make([]int, 0, len(s)+1)
	for i, r := range s {
		plain := string(r)
		if r >= utf8.RuneSelf {
			// The brackets keep a space from being trimmed.
			plain = text.Plain("[" + plain + "]")
			plain = plain[1 : len(plain)-1]
		}
		b.WriteString(plain)
		for range len(plain) {
			origin = append(origin, i)
		}
	}
	return b.String(), append(origin, len(s))
}

// lex splits a step into tokens, which it puts in the room of an empty slice. The last is an endToken.
// A final full stop and a # comment are dropped.
func lex(tokens []token, source string) ([]token, *Error) {
	if len(source) > MaxText {
		return nil, Errorf(Span{}, "the step is too long: the limit is %d bytes", MaxText)
	}
	s, origin := straighten(source)
	span := func(start, end int) Span {
		if origin != nil {
			return Span{origin[start], origin[end]}
		}
		return Span{start, end}
	}
	add := func(kind tokenKind, word string, start, end int) {
		tokens = append(tokens, token{Word{word, text.Fold(word), span(start, end)}, kind})
	}
	for i := 0; i < len(s) && !StartsComment(s[i:]); {
		end := i + 1
		switch c := s[i]; {
		case c <= ' ':
		case c == ',' || c == ':' || c == '=' || c == '.':
			add(markToken, s[i:end], i, end)
		case c == '"':
			if end = quoteEnd(s, i); end < 0 {
				return nil, Errorf(span(i, len(s)), "the closing quote is missing")
			}
			if opensAnother(s, i, end) {
				return nil, Errorf(span(end-1, end), `this quote ends the name`).Note(`Inside a name, write a quote as \".`)
			}
			add(quotedToken, text.Plain(strings.ReplaceAll(s[i+1:end-1], `\"`, `"`)), i, end)
		case c == '{':
			end = manaEnd(s, i)
			add(manaToken, s[i:end], i, end)
		default:
			for end < len(s) && s[end] > ' ' && !strings.ContainsRune(`,:="{`, rune(s[end])) {
				end++
			}
			end = i + len(strings.TrimRight(s[i:end], "."))
			word := s[i:end]
			stem := withoutPossessive(word)
			add(wordToken, stem, i, i+len(stem))
			if stem != word {
				add(markToken, "'s", i+len(stem), end)
			}
		}
		i = end
	}
	if n := len(tokens); n > 0 && tokens[n-1].is(".") {
		tokens = tokens[:n-1]
	}
	return append(tokens, token{Word: Word{Span: Span{len(source), len(source)}}}), nil
}

// End is where the words of a step end: before a final full stop or a comment.
func End(step string) int {
	tokens, _ := lex(nil, step)
	if len(tokens) < 2 {
		return len(step)
	}
	return tokens[len(tokens)-2].Span.End
}

func withoutPossessive(word string) string {
	switch n := len(word); {
	case n > 2 && strings.EqualFold(word[n-2:], "'s"):
		return word[:n-2]
	case n > 2 && strings.EqualFold(word[n-2:], "s'"):
		return word[:n-1]
	}
	return word
}

// manaEnd is the end of the run of symbols that starts at i.
func manaEnd(s string, i int) int {
	for {
		n := strings.IndexByte(s[i:], '}')
		if n < 0 {
			return len(s)
		}
		i += n + 1
		if !strings.HasPrefix(strings.TrimLeft(s[i:], " \t"), "{") {
			return i
		}
	}
}

// is reports whether the token is this word or mark. A final s or es never matters, on a noun or on a verb.
func (t *token) is(word string) bool {
	if t.kind != wordToken && t.kind != markToken {
		return false
	}
	short, long := t.Key, word
	if len(short) > len(long) {
		short, long = long, short
	}
	rest, ok := strings.CutPrefix(long, short)
	return ok && (rest == "" || len(short) > 2 && (rest == "s" || rest == "es" && strings.HasSuffix(short, "ss")))
}

// Fields splits text wherever a step has a space between its words, which a control character is too.
func Fields(s string) []string {
	return strings.FieldsFunc(text.Plain(s), func(r rune) bool { return r <= ' ' })
}

// quoteEnd is the end of the quoted text that starts at an index, or -1.
func quoteEnd(s string, start int) int {
	for i := start + 1; i < len(s); i++ {
		if s[i] == '"' && s[i-1] != '\\' {
			return i + 1
		}
	}
	return -1
}

// opensAnother reports whether the quote that ends some quoted text stands as an opening one does: after a space, and before a capital.
func opensAnother(s string, start, end int) bool {
	return (end == start+2 || s[end-2] == ' ') && end < len(s) && 'A' <= s[end] && s[end] <= 'Z'
}

// StartsComment reports whether the rest of a step is a comment. A # before a digit is none: `"Servo" #2` would lose the list after it.
func StartsComment(rest string) bool {
	return rest[0] == '#' && (len(rest) == 1 || rest[1] < '0' || rest[1] > '9')
}
