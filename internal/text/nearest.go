package text

import (
	"fmt"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that word most likely misspells, comparing folded spellings.
// It reports false if none is close. The candidates' order does not matter.
func Nearest(word string, candidates []string) (string, bool) {
	word = Fold(word)
	length := utf8.RuneCountInString(word)
	// From three letters on, two edits are allowed: that is what a swapped pair costs.
	bound := max(length/3, min(length-1, 2))
	best, found := "", false
	for _, candidate := range candidates {
		folded := Fold(candidate)
		if gap := utf8.RuneCountInString(folded) - length; gap > bound || -gap > bound {
			continue
		}
		if folded == word {
			return candidate, true
		}
		d := levenshtein.ComputeDistance(word, folded)
		if d == 2 && isSwapOf(word, folded) { // the likeliest slip of all
			d = 0
		}
		if d < bound || d == bound && (!found || candidate < best) {
			best, bound, found = candidate, d, true
		}
	}
	return best, found
}

// isSwapOf reports whether two words differ only in the order of two neighboring letters.
func isSwapOf(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// DidYouMean returns the sentence `Did you mean "X"?` for the nearest candidate, or "" if none is close.
func DidYouMean(word string, candidates []string) string {
	if best, ok := Nearest(word, candidates); ok {
		return fmt.Sprintf("Did you mean %q?", best)
	}
	return ""
}
