package text

import "strconv"

// Count writes a number with a noun whose plural ends in "s": "1 card", "2 cards".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
