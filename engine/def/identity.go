package def

// ColorIdentity is the colors of the mana symbols in a card's mana costs and rules text, of its color indicators, and those
// that its abilities define, on all of its faces (CR 903.4). What a keyword stands for is reminder text, and doesn't count (CR 903.4c).
func (c *Card) ColorIdentity() (colors Colors) {
	for i := range c.Faces {
		face := &c.Faces[i]
		colors |= face.Cost.Colors() | face.Indicator
		for _, ability := range face.Abilities {
			ability.Walk(func(n *Node) {
				switch {
				case n.Op == OpMana:
					colors |= n.Mana.Colors()
				case n.Op == OpSetColors && ability.Op == OpDefines:
					n.Walk(func(trait *Node) {
						if trait.Op == OpColor {
							colors |= ManaType(trait.N).Set()
						}
					})
				}
			})
		}
	}
	return colors
}
