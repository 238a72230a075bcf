package english

import "cmp"

// A place is a zone, with whose it is.
type place struct {
	zone     zone
	owner    *node     // nil for anyone's
	zones    []zone    // if it is several
	ofAnyOne bool      // it is "a graveyard" or "an opponent's"
	selector *node     // the cards in it
	group    *referent // of which they are some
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
	location.is("<whose> (<zone> | <zone> , <zone> [,]) (and | or | and/or) [your] <zone>", func(p phrase) place {
		all := place{zone: elsewhere, owner: p.anyOf(whose.of(p)), zones: zoneName.all(p)}
		p.require(!p.says("your") || all.owner.is("you"), "the wrong possessive")
		for _, z := range all.zones {
			all.selector = or(all.selector, placeOf(z, all.owner).selector)
		}
		return all
	})
	location.is("all (players | opponents) ' <zone> | all hands", func(p phrase) place {
		return placeOf(cmp.Or(zoneName.of(p), hand), pick(p.says("opponents"), word("opponent"), nil))
	})
	location.is("outside the game", func(phrase) place { return placeOf(outside, you()) })
	location.is("the command zone", func(phrase) place { return placeOf(command, nil) })
	location.is("a graveyard | [all] graveyards", func(p phrase) place {
		at := placeOf(graveyard, nil)
		at.ofAnyOne = p.says("a")
		return at
	})
	location.is("exile", func(phrase) place { return placeOf(exile, nil) })
}
