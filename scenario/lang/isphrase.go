package lang

// IsPhrase reports whether the text is a step under some keyword. It is far quicker than a Parse that fails,
// since it looks for no suggestion.
func IsPhrase(step string) bool {
	for _, kind := range []Kind{Given, When, Then} {
		if p, err := newParser(step, usualNames[:]); err == nil && p.step(kind) {
			return true
		}
	}
	return false
}
