package rules

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// A Number names a chapter ("7"), a section ("704"), a rule ("704.5") or a subrule ("704.5g").
type Number string

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyz"
)

// ParseNumber reads a number as people type it: "704.5g", "CR 704.5G", "@cr:704.5g" or "704.5.".
// It reports whether the result has the form of a number, not whether such a rule exists.
func ParseNumber(s string) (Number, bool) {
	s = strings.TrimPrefix(strings.TrimPrefix(text.Fold(s), "@"), "cr")
	n := Number(strings.TrimSuffix(strings.TrimLeft(s, ": "), "."))
	return n, n.wellFormed()
}

func (n Number) parts() (section, rule, subrule string) {
	section, rest, _ := strings.Cut(string(n), ".")
	subrule = strings.TrimLeft(rest, digits)
	return section, rest[:len(rest)-len(subrule)], subrule
}

func (n Number) wellFormed() bool {
	section, rule, subrule := n.parts()
	if strings.Trim(section, digits) != "" {
		return false
	}
	if !n.isRule() {
		return len(section) == 1 || len(section) == 3
	}
	return len(section) == 3 && rule != "" && len(subrule) <= 2 && strings.Trim(subrule, letters) == ""
}

// isRule is false for chapters and sections, which are only titles.
func (n Number) isRule() bool { return strings.Contains(string(n), ".") }

// Parent returns the number one level up, or "" for a chapter.
func (n Number) Parent() Number {
	section, _, subrule := n.parts()
	switch {
	case subrule != "":
		return n[:len(n)-len(subrule)]
	case n.isRule():
		return Number(section)
	case len(n) > 1:
		return n[:1]
	}
	return ""
}

// Compare orders numbers as the rules do: 702.9 before 702.10, and 704.5z before 704.5aa.
func (n Number) Compare(other Number) int {
	section, rule, subrule := n.parts()
	otherSection, otherRule, otherSubrule := other.parts()
	a, _ := strconv.Atoi(rule)
	b, _ := strconv.Atoi(otherRule)
	return cmp.Or(cmp.Compare(section, otherSection), cmp.Compare(a, b),
		cmp.Compare(len(subrule), len(otherSubrule)), cmp.Compare(subrule, otherSubrule), cmp.Compare(n, other))
}
