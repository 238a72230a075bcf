package deck

import (
	"slices"
	"strings"
)

const digits = "0123456789"

func startsWithNumber(s string) bool {
	s = strings.TrimPrefix(s, "-")
	return s != "" && s[0] >= '0' && s[0] <= '9'
}

// cutCount splits "4 Name", "4x Name", "4 x Name" and "Name x4". A name alone is one card.
func cutCount(line string) (count, rest string) {
	if startsWithNumber(line) {
		count, rest, _ = strings.Cut(line, " ")
		for _, times := range []string{"x", "X", "×"} {
			count, rest = strings.TrimSuffix(count, times), strings.TrimPrefix(rest, times+" ")
		}
		return count, rest
	}
	if rest := strings.TrimRight(line, digits); rest != line {
		for _, times := range []string{" x", " X", " ×"} {
			if name, ok := strings.CutSuffix(rest, times); ok {
				return line[len(rest):], name
			}
		}
	}
	return "1", line
}

// cutMarks splits a card's name from what exporters write around it: printings, foil marks, tags and categories.
func cutMarks(s string) (name, marks string) {
	if strings.HasPrefix(s, "[") { // XMage and Magic Workstation put the printing first
		_, s, _ = strings.Cut(s, "]")
		s = strings.TrimSpace(s)
	}
	end := 0
	for end < len(s) && !startsMarks(s[end:]) {
		end++
	}
	return strings.TrimRight(s[:end], "+ "), s[end:]
}

func startsMarks(s string) bool {
	if s[0] == '|' {
		return true
	}
	if len(s) < 2 || s[0] != ' ' {
		return false
	}
	if s[1] != '(' {
		return strings.IndexByte("[#*^<", s[1]) >= 0
	}
	// A few names end in a word in parentheses. Unlike a set code, it mixes upper and lower case.
	const longestCode = 8
	code, _, closed := strings.Cut(s[2:min(len(s), 3+longestCode)], ")")
	return closed && !strings.Contains(code, " ") && (code == strings.ToUpper(code) || code == strings.ToLower(code))
}

// categories reads Archidekt's "[Category{option},Other]", in lower case.
func categories(marks string) []string {
	_, list, _ := strings.Cut(strings.ToLower(marks), "[")
	list, _, _ = strings.Cut(list, "]")
	return strings.Split(list, ",")
}

const commanderMark = "*CMDR*"

// marksCommander recognizes the commanderMark, the tag "#!Commander" and the category "Commander".
func marksCommander(marks string) bool {
	tags := strings.Split(strings.ToLower(marks), "#")[1:]
	return strings.Contains(strings.ToUpper(marks), commanderMark) || slices.ContainsFunc(slices.Concat(tags, categories(marks)), func(label string) bool {
		name, _, _ := strings.Cut(label, "{")
		return strings.Trim(name, "! ") == "commander"
	})
}

// categorySection reads the first category, which can take a card out of the main deck.
func categorySection(marks string) (section, bool) {
	name, options, _ := strings.Cut(categories(marks)[0], "{")
	switch {
	case name == "sideboard":
		return sideboard, true
	case name == "maybeboard", strings.Contains(options, "nodeck"):
		return notInDeck, true
	}
	return 0, false
}
