package vocab

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// derived is the states that follow from an object's zone, kind, colors and host, or from another state.
var derived = []string{OnBattlefield, OnStack, Spell, Permanent, "token", "colorless", "multicolored", "attached", "untapped", "face up"}

// ReportedStates lists the qualities that another engine has to tell, since nothing else about an object implies them.
func ReportedStates() []Quality {
	return slices.DeleteFunc(slices.Clone(states), func(q Quality) bool { return !q.IsReported() })
}

// IsReported reports whether q is one of the ReportedStates.
func (q Quality) IsReported() bool {
	return !slices.Contains(derived, q.Text) && slices.ContainsFunc(states, func(state Quality) bool { return state.Text == q.Text })
}

// HasArgument reports whether k says more than the keyword's name.
func (k Keyword) HasArgument() bool { return k.qualified || k.argument != "" }

// Among reports whether the keyword is in a list that words keywords as steps do.
func (k Keyword) Among(list []string) bool {
	want := strings.ToLower(k.Text)
	return slices.ContainsFunc(list, func(have string) bool {
		have = strings.ToLower(have)
		if k.HasArgument() {
			return strings.TrimSuffix(have, "s") == strings.TrimSuffix(want, "s")
		}
		if k.Bit == def.Landwalk {
			return strings.HasSuffix(have, "walk")
		}
		_, another := def.KeywordNamed(have) // as "partner with" is
		another = another || k.Bit == def.Hexproof
		return have == want || !another && strings.HasPrefix(have, want+" ")
	})
}
