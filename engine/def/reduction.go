package def

// Reduce takes each symbol of another mana cost off this one (CR 118.7). Of a hybrid symbol it takes the half that
// removes the symbol which is hardest to pay.
func (c *ManaCost) Reduce(by *ManaCost) {
	pips, generic := by.Pips, Plus(by.Generic, int32(by.Snow))
	for _, either := range by.Eithers() {
		pips[EitherSymbols[either].Plain]++
	}
	for symbol, count := range pips {
		for own := range c.Pips {
			if SymbolTypes[own]&SymbolTypes[symbol] != 0 {
				taken := min(count, c.Pips[own])
				c.Pips[own], count = c.Pips[own]-taken, count-taken
			}
		}
		generic = Plus(generic, int32(count))
	}
	c.Generic = max(0, c.Generic-generic)
}
