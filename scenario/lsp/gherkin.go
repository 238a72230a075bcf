package lsp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A file that is being typed seldom parses, so completion and hover read only the lines around the cursor.

func isFence(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, `"""`) || strings.HasPrefix(line, "```")
}

// docString returns the row that opens the doc string that the cursor is in, or -1.
func (c cursor) docString() int {
	opening := -1
	for row, line := range c.lines[:c.row] {
		if isFence(line) && opening < 0 {
			opening = row
		} else if isFence(line) {
			opening = -1
		}
	}
	return opening
}

// inCards reports whether the cursor is in a .cards file or in a fixture card, and the indentation of its header lines.
func (c cursor) inCards() (margin int, ok bool) {
	if c.language == cardsLanguage {
		return 0, true
	}
	opening := c.docString()
	if opening < 1 || isFence(c.line) {
		return 0, false
	}
	_, start := keywordOf(c.lines[opening-1])
	command, err := lang.Parse(lang.Given, uncommented(c.lines[opening-1][start:]))
	return indentation(c.lines[opening]), err == nil && command.Op == lang.DefineCard
}

func indentation(line string) int {
	return len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
}

// keywordOf returns a line's step keyword in lower case, or "", and where the text after it starts.
func keywordOf(line string) (keyword string, start int) {
	start = indentation(line)
	length := strings.IndexFunc(line[start:], unicode.IsSpace)
	if length < 0 {
		return "", start
	}
	switch keyword = strings.ToLower(line[start : start+length]); keyword {
	case "given", "when", "then", "and", "but", "*":
		return keyword, start + length + indentation(line[start+length:])
	}
	return "", start
}

// step returns the kind of the step on the cursor's line, or 0, and where its text starts.
func (c cursor) step() (kind lang.Kind, start int) {
	keyword, start := keywordOf(c.line)
	if keyword == "" || start > c.at && !unicode.IsSpace(lastRune(c.before())) {
		return 0, start
	}
	kinds := map[string]lang.Kind{"given": lang.Given, "when": lang.When, "then": lang.Then}
	for row := c.row; row >= 0; row-- {
		if keyword, _ := keywordOf(c.lines[row]); kinds[keyword] != 0 {
			return kinds[keyword], min(start, c.at)
		}
	}
	return lang.Given, min(start, c.at)
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// quoted returns the text between the quotes around the cursor. Without a closing quote, it ends at the cursor.
func (c cursor) quoted() (start, end int, closed, ok bool) {
	quotes := func(s string) int { return strings.Count(text.Plain(s), `"`) }
	if quotes(c.before())%2 == 0 {
		return 0, 0, false, false
	}
	start, end = c.word(func(r rune) bool { return !text.IsQuote(r) })
	if closed = quotes(c.line[c.at:])%2 == 1; !closed {
		end = c.at
	}
	return start, end, closed, true
}

// uncommented cuts a step at the first # that follows a space outside quotes.
func uncommented(step string) string {
	inside := false
	for i, r := range step {
		if inside = inside != text.IsQuote(r); r == '#' && !inside && (i == 0 || unicode.IsSpace(lastRune(step[:i]))) {
			return step[:i]
		}
	}
	return step
}

// asksReason reports whether the quotes that follow this text hold a Request's reason.
func asksReason(before string) bool {
	words := strings.Fields(text.Fold(strings.TrimRightFunc(before, text.IsQuote)))
	return len(words) > 0 && (strings.TrimSuffix(words[len(words)-1], "s") == "answer" || words[len(words)-1] == "asked")
}

// aliases lists the aliases that the steps above the cursor give, in its scenario and in any Background.
func (c cursor) aliases() (aliases []string) {
	for _, line := range c.above() {
		for _, rest := range strings.Split(line, ` as "`)[1:] {
			alias, _, _ := strings.Cut(rest, `"`)
			aliases = append(aliases, alias)
		}
	}
	return aliases
}

// players is the names that the steps above the cursor give the seats.
func (c cursor) players() []string {
	for _, line := range c.above() {
		if _, start := keywordOf(line); strings.Contains(strings.ToLower(line), "players are") {
			if command, err := lang.Parse(lang.Given, line[start:]); err == nil && command.Op == lang.PlayersAre {
				return command.Texts()
			}
		}
	}
	return lang.DefaultPlayers()
}

// above lists the lines of the Background, and those of the cursor's scenario that come before it.
func (c cursor) above() (lines []string) {
	shared, background := 0, false
	for _, line := range c.lines[:c.row] {
		switch heading, _, _ := strings.Cut(strings.TrimSpace(line), ":"); strings.ToLower(heading) {
		case "background":
			background = true
		case "scenario", "scenario outline", "example":
			background, lines = false, lines[:shared]
		}
		if lines = append(lines, line); background {
			shared = len(lines)
		}
	}
	return lines
}
