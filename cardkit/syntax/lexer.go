package syntax

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenWord
	tokenNumber
	tokenMana
	tokenBoost // a counter such as +1/+1
	tokenString
	tokenVar
	tokenParam
	tokenSymbol
)

type token struct {
	text         string
	line, column int32
	kind         tokenKind
	glued        bool // no space comes before it
}

func (t *token) is(symbol string) bool { return t.kind == tokenSymbol && t.text == symbol }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= utf8.RuneSelf }

// lex reads the next line into tokens, with the lines that follow while a bracket is open.
func (p *parser) lex() {
	p.tokens, p.at, p.broken = p.tokens[:0], 0, false
	var last *line
	for open := 0; last == nil || open > 0 && p.next < len(p.lines) && !startsTopLine(&p.lines[p.next]); p.next++ {
		last = &p.lines[p.next]
		open += p.lexLine(last)
	}
	p.tokens = append(p.tokens, token{line: int32(last.number), column: int32(last.column(len(last.text)))})
}

// startsTopLine reports whether a line starts with a header or ability word, at which an unclosed bracket stops.
func startsTopLine(l *line) bool {
	word, _ := l.head()
	return len(word) > 1 && strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-") == "" && word[0] != '-'
}

// lexLine returns how many more brackets the line opens than it closes.
func (p *parser) lexLine(l *line) (open int) {
	s, glued, column := l.text, false, len(l.indent)+1
	for s != "" && s[0] != '#' {
		if s[0] == ' ' || s[0] == '\t' {
			s, glued, column = s[1:], false, column+1
			continue
		}
		kind, size := scan(s)
		switch s[0] {
		case '(', '[':
			open++
		case ')', ']':
			open--
		}
		p.tokens = append(p.tokens, token{text: s[:size], line: int32(l.number), column: int32(column), kind: kind, glued: glued})
		if l.ascii {
			column += size
		} else {
			column += utf8.RuneCountInString(s[:size])
		}
		s, glued = s[size:], true
	}
	return open
}

// scan measures the token at the start of s. Whatever is nothing else is a symbol, for the grammar to refuse.
func scan(s string) (tokenKind, int) {
	switch c := s[0]; {
	case isLetter(c):
		return tokenWord, wordEnd(s, 1)
	case isDigit(c):
		return tokenNumber, digitsEnd(s, 1)
	case (c == '$' || c == '@') && len(s) > 1 && (isLetter(s[1]) || isDigit(s[1])):
		return tokenVar, wordEnd(s, 1)
	case c == '%' && len(s) > 1 && isLetter(s[1]):
		return tokenParam, wordEnd(s, 1)
	case c == '{':
		end := 0
		for end < len(s) && s[end] == '{' {
			size := strings.IndexByte(s[end:], '}')
			if size < 0 {
				return tokenMana, len(s)
			}
			end += size + 1
		}
		return tokenMana, end
	case c == '"':
		if size := strings.IndexByte(s[1:], '"'); size >= 0 {
			return tokenString, size + 2
		}
	case c == '+' || c == '-':
		if slash := digitsEnd(s, 1); slash > 1 && slash+2 < len(s) && s[slash] == '/' && (s[slash+1] == '+' || s[slash+1] == '-') && isDigit(s[slash+2]) {
			return tokenBoost, digitsEnd(s, slash+2)
		}
	case (c == '<' || c == '>' || c == '!') && len(s) > 1 && s[1] == '=':
		return tokenSymbol, 2
	}
	return tokenSymbol, 1
}

// wordEnd takes a hyphen into the word only before a letter, so that X-1 is a difference.
func wordEnd(s string, i int) int {
	for i < len(s) && (isLetter(s[i]) || isDigit(s[i]) || s[i] == '\'' || s[i] == '-' && i+1 < len(s) && isLetter(s[i+1])) {
		i++
	}
	return i
}

func digitsEnd(s string, i int) int {
	for i < len(s) && isDigit(s[i]) {
		i++
	}
	return i
}
