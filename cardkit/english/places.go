package english

// A place is a zone, with whose it is.
type place struct {
	zone     zone
	owner    *node // nil for anyone's
	ofAnyOne bool  // it is "a graveyard" or "an opponent's"
	selector *node // the cards in it
}

var (
	zoneName = newCategory[zone]("zone")
	location = newCategory[place]("place")
)

func placeOf(z zone, owner *node) place {
	return place{zone: z, owner: owner, selector: call("in", word(string(z))).with("of", owner)}
}

func init() {
	zoneName.means("hand~", hand)
	zoneName.means("graveyard~", graveyard)
	zoneName.means("library | libraries", library)

	location.is("<whose> <zone>", func(p phrase) place {
		owner := whose.of(p)
		at := placeOf(zoneName.of(p), p.anyOf(owner))
		at.ofAnyOne = owner.quantity == some
		return at
	})
	location.is("<whose> <zone> and <zone> | <whose> <zone> , <zone> , and <zone> | <whose> <zone> or <zone>", func(p phrase) place {
		all := place{zone: elsewhere, owner: p.anyOf(whose.of(p))}
		for _, z := range zoneName.all(p) {
			all.selector = or(all.selector, placeOf(z, all.owner).selector)
		}
		return all
	})
	location.is("a graveyard | [all] graveyards", func(p phrase) place {
		at := placeOf(graveyard, nil)
		at.ofAnyOne = p.says("a")
		return at
	})
	location.is("exile", func(phrase) place { return placeOf(exile, nil) })
}
