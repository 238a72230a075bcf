package compile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// add compiles a card into the pool, in the place of any with the same name.
func (db *DB) add(card *def.Card) error {
	if int(card.Layout) >= len(def.Layouts) || len(card.Faces) != len(def.Layouts[card.Layout].Roles) {
		return errors.New("a card lacks the faces of its layout")
	}
	c := compiler{db: db, card: card, words: wordVariables(card)}
	whole := &Face{Kind: KindCard, definition: card, Fused: card.Fuses(), ColorIdentity: card.ColorIdentity()}
	if old, ok := db.Lookup(card.Name()); ok && db.ByID[old].Card == old {
		whole.ID, db.ByID[old], db.replaced = old, whole, append(db.replaced, old)
	} else {
		db.register(whole)
	}
	whole.Card = whole.ID
	db.added.faces[card.Name()] = whole.ID
	for i := range card.Faces {
		f := whole
		if i > 0 || card.Layout == def.Split {
			f = db.register(&Face{Kind: KindCard, Card: whole.ID, definition: card})
		}
		f.Role = def.Layouts[card.Layout].Roles[i]
		if c.fill(f, printedFace(card, i)); f.Role.Spec().Reverse {
			f.Reverse, whole.Reverse, c.tracks = whole, f, c.tracks|BackFaces
			f.ChangesAsSpell, f.SettlesAsItEnters = true, true
			f.Qualities |= IsLayered
		}
		c.attach(whole, f)
		if id, named := db.Lookup(f.Name); !named || !f.Role.Spec().Inset || db.ByID[id].Role.Spec().Inset {
			db.added.faces[f.Name] = f.ID
		}
	}
	if card.Layout == def.Split {
		c.fill(whole, combined(card))
		c.addDoors(whole)
	}
	c.addPrototype(whole, &card.Faces[0])
	for _, f := range append(slices.Clip(whole.Faces), cmp.Or(whole.Second, whole)) {
		f.Recalls, whole.Recalls = c.recalls, c.recalls
		f.Tracks, whole.Tracks = c.tracks, c.tracks
		whole.WorksIn |= f.WorksIn
	}
	shareEasing(whole)
	whole.Timing = timingOf(whole)
	whole.OnlyCostsMana = onlyCostsMana(whole)
	if c.err != nil {
		return fmt.Errorf("%s: %w", card.Name(), c.err)
	}
	return nil
}

func timingOf(card *Face) Timing {
	switch {
	case len(card.Faces) > 1 || card.OffersWays || card.Eases&Sooner != 0:
		return Particular
	case card.Chars.Is(def.Land):
		return AsLand
	case card.Chars.Is(def.Instant) || card.Chars.Has(def.Flash):
		return AsInstant
	}
	return AsSorcery
}

func (db *DB) register(f *Face) *Face {
	f.ID = FaceID(len(db.ByID))
	if f.Card == 0 {
		f.Card = f.ID
	}
	f.Chars.Face = f.ID
	db.ByID = append(db.ByID, f)
	if f.Kind == KindToken || f.Kind == KindEmblem {
		db.made = append(db.made, f)
	}
	return f
}

// combined is a split card as it is everywhere but on the stack (CR 709.4).
func combined(card *def.Card) *def.Face {
	whole := &def.Face{Name: card.Name()}
	for i := range card.Faces {
		half := &card.Faces[i]
		whole.Cost.Add(&half.Cost)
		whole.Types |= half.Types
		whole.Supertypes |= half.Supertypes
		whole.Subtypes = append(whole.Subtypes, half.Subtypes...)
		for _, a := range half.Abilities {
			if fuses := card.Fuses(); (a.Op != def.OpSpellAbility || fuses) && (i == 0 || !a.IsMacro("fuse")) {
				whole.Abilities = append(whole.Abilities, a)
			}
		}
	}
	return whole
}

// fill compiles printed characteristics into f.
func (c *compiler) fill(f *Face, printed *def.Face) {
	outer := c.place
	c.place = place{face: f, printedOn: outer.printedOn, printedAt: outer.printedAt}
	defer func() { c.place = outer }()

	f.Name, f.Cost, f.Loyalty = printed.Name, printed.Cost, printed.Loyalty.Value
	f.Nodes, f.HasEithers = []*Node{nil}, f.Cost.Either[0] != 0
	(*def.Hasher)(&f.NameHash).AddText(f.Name)
	f.Chars = Characteristics{Face: f.ID, Power: printed.Power.Value, Toughness: printed.Toughness.Value, ManaValue: printed.Cost.Value(0),
		Types: printed.Types, Supertypes: printed.Supertypes, Colors: printed.Indicator | printed.Cost.Colors(), NoManaCost: !printed.Cost.Exists}
	for _, name := range printed.Subtypes {
		if !f.Chars.AddSubtype(c.db.subtype(name)) {
			c.fail(fmt.Errorf("more than %d subtypes", MaxSubtypes))
		}
	}

	f.Abilities = c.db.AppendLandMana(nil, &f.Chars)
	f.SettlesAsItEnters = f.Chars.HasSubtype(def.Aura) || f.Loyalty > 0

	var spell, ofKeywords []*def.Node
	spellAt, triggers := 0, 0
	for i, written := range printed.Abilities {
		if outer.face == nil {
			c.printedOn, c.printedAt = f.ID, uint8(i+1)
		}
		if written.Op == def.OpSpellAbility || written.Op == def.OpEnchant {
			spell, spellAt = append(spell, written), i+1
		} else if written.IsMacro() {
			ofKeywords = append(ofKeywords, slices.DeleteFunc(def.Expand(written), func(part *def.Node) bool { return part.Op != def.OpSpellAbility })...)
		}
		keyword, abilities := c.abilities(written)
		f.Chars.Keywords |= keyword
		for _, a := range abilities {
			if a.Op == def.OpTriggered {
				triggers++
				a.Ordinal = triggers
			}
			f.note(c, a)
			defineStarsOnly(a, printed)
		}
	}
	c.followLayoutRules(f, printed)
	f.Stars = starsOf(f)
	f.Abilities, f.Qualities = slices.Clip(f.Abilities), f.Qualities|f.Chars.Qualities()
	f.Chars.EveryCreatureType = f.Chars.Has(def.Changeling)
	if outer.face == nil {
		c.printedOn, c.printedAt = f.ID, uint8(spellAt)
	}
	f.Spell = c.compile(spellAbility(slices.Concat(spell, ofKeywords, mutating(f, printed))))
	f.SeesItself = seesItself(f)
	for _, n := range append([]*Node{f.Spell.Cond, f.Spell.Cost}, f.Pricing...) { // it is among the spells that they look at
		f.SeesItself = f.SeesItself || n != nil && n.Reads&def.DepZones != 0
	}
	for _, n := range f.Pricing {
		f.Spell.Needs |= n.Reads
		f.OffersWays = f.OffersWays || n.Op == def.OpAlternativeCost || n.Op == def.OpAsThoughFlash || n.Has(def.FlagInstantSpeed)
	}
	if f.Chars.Has(def.Assist) { // it depends on what the other players could pay
		f.Spell.Needs = def.AllDeps
	}
	if f.Chars.Has(def.Delve) {
		f.Spell.Needs |= def.DepZone(def.Graveyard)
	}
	if f.Eases |= easingOf(f.Spell.Cost) & Cheaper; f.Chars.Keywords&substitutes != 0 {
		f.Eases |= Cheaper
	}
}

// note gives the face an ability.
func (f *Face) note(c *compiler, a *Node) {
	for _, leaf := range a.Leaves {
		f.SettlesAsItEnters = f.SettlesAsItEnters || leaf.HeedsTimestamps() || leaf.Event != nil && leaf.Event.Op == def.OpEnters && leaf.Event.What.Op == def.OpThis
		f.SettlesAsItEnters = f.SettlesAsItEnters || leaf.Layers&def.LayerType.Set() != 0 // it may become an Aura
		f.ForbidsEntering = f.ForbidsEntering || leaf.Op == def.OpCant && leaf.Events&def.EvEnter.Set() != 0
		switch {
		case leaf.Layers != 0:
			leaf.Walk(func(n *Node) bool {
				if n.Op == def.OpAsEnters || n.Op != def.OpTriggered && n.Event != nil && n.Event.Op == def.OpEnters { // CR 614.12
					c.tracks |= EntryGrants
				}
				return true
			})
			f.Qualities |= IsLayered
		case leaf.Op == def.OpAsEnters && leaf.What.Op == def.OpThis:
			f.SettlesAsItEnters = true
			for _, n := range leaf.Body.Items {
				if n.Asks == def.AsksForAChoice || onlyPicksAWord(n) {
					f.EntryChoices = append(f.EntryChoices, c.number(&Node{Op: def.OpList, Items: []*Node{n}}))
				}
			}
		case a.Zone == def.Stack && leaf.PricesItself():
			f.Pricing = append(f.Pricing, leaf)
		}
	}
	f.Abilities = append(f.Abilities, Held{Node: a})
	if a.Zone != def.Battlefield && f.Kind != KindEmblem {
		f.noteElsewhere(a)
	}
}

// spellAbility joins what a face does as a spell into one ability. An Aura spell targets what it will enchant (CR 303.4a).
func spellAbility(written []*def.Node) *def.Node {
	joined, body, costs := def.New(def.OpSpellAbility), def.New(def.OpList), def.New(def.OpList)
	var host *def.Node
	for _, n := range written {
		if n.Op == def.OpEnchant {
			if host == nil {
				host = def.New(def.OpTarget, variable("$enchanted"), n.Arg(def.RoleWhat))
				body.Args = append(body.Args, host)
			} else { // CR 702.5c
				host.With(def.RoleWhat, allOf(host.Arg(def.RoleWhat), n.Arg(def.RoleWhat)))
			}
			continue
		}
		for i, p := range def.Specs[n.Op].Params {
			switch arg := n.Arg(p.Role); {
			case arg == nil:
			case p.Role == def.RoleBody:
				body.Args = append(body.Args, arg.Args...)
			case p.Role == def.RoleCost:
				costs.Args = append(costs.Args, arg.Args...)
			case p.Role == def.RoleCond && joined.Args[i] != nil:
				joined.Args[i] = def.New(def.OpAnd, joined.Args[i], arg)
			default:
				joined.Args[i] = arg
			}
		}
	}
	if len(costs.Args) > 0 {
		joined.With(def.RoleCost, costs)
	}
	return joined.With(def.RoleBody, body)
}

// AppendLandMana appends the mana ability of each basic land type (CR 305.6).
func (db *DB) AppendLandMana(list []Held, c *Characteristics) []Held {
	for color := range def.Colorless {
		if c.LandTypes.Has(color) && c.Is(def.Land) {
			list = append(list, db.landMana[color])
		}
	}
	return list
}

// token compiles the face that a token node describes (CR 111.4). A size that must be worked out is set as it is created.
func (c *compiler) token(written *def.Node) FaceID {
	var printed def.Face
	for _, trait := range written.Arg(def.RoleItems).Args {
		switch trait.Op {
		case def.OpColor:
			printed.Indicator |= def.ManaType(trait.N).Set()
		case def.OpType:
			printed.Types |= def.Types(trait.N)
		case def.OpSupertype:
			printed.Supertypes |= def.Supertypes(trait.N)
		case def.OpSubtype:
			printed.Subtypes = append(printed.Subtypes, trait.Text)
		}
	}
	printed.Name = strings.TrimSpace(strings.Join(printed.Subtypes, " ") + " Token")
	if name := written.Arg(def.RoleWord); name != nil {
		printed.Name = name.Text
	}
	if cost := written.Arg(def.RoleCost); cost != nil {
		printed.Cost = cost.Mana
		printed.Cost.Exists = true
	}
	printed.Power.Value, printed.Toughness.Value = constant(written.Arg(def.RoleAmount)), constant(written.Arg(def.RoleSecond))
	return c.extra(KindToken, &printed, written.Arg(def.RoleBody))
}

// joinFaces makes one double-faced token of two (CR 111.10i).
func (c *compiler) joinFaces(front, back *Face) {
	roles := def.Layouts[def.Transforming].Roles
	front.Role, back.Role, front.Reverse, back.Reverse = roles[0], roles[1], back, front
}

func constant(n *def.Node) int32 {
	if n == nil || n.Op != def.OpNumber {
		return 0
	}
	return n.N
}

// extra compiles a token or an emblem.
func (c *compiler) extra(kind ObjectKind, printed *def.Face, abilities *def.Node) FaceID {
	if abilities != nil {
		printed.Abilities = abilities.Args
	}
	f := c.db.register(&Face{Kind: kind, definition: c.card})
	c.fill(f, printed)
	f.Recalls, f.Tracks = c.recalls, c.tracks
	return f.ID
}

// defineStarsOnly keeps a characteristic-defining ability from setting a number that it only repeats.
func defineStarsOnly(a *Node, printed *def.Face) {
	if a.Op != def.OpDefines || printed.Power.Star == printed.Toughness.Star {
		return
	}
	repeats := func(n *Node, stat def.Stat) bool { return !stat.Star && n.Op == def.OpNumber && n.N == stat.Value }
	for _, change := range a.Body.Items {
		switch {
		case change.Op != def.OpBasePT:
		case repeats(change.Second, printed.Toughness):
			change.Defines = OnlyPower
		case repeats(change.Amount, printed.Power):
			change.Defines = OnlyToughness
		}
	}
}

func starsOf(f *Face) (stars *Node) {
	for _, h := range f.Abilities {
		if a := h.Node; a.Zone != def.Battlefield && slices.ContainsFunc(a.Leaves, func(leaf *Node) bool { return leaf.Layers != 0 }) {
			if stars != nil || a.Op != def.OpDefines || slices.ContainsFunc(a.Body.Items, func(change *Node) bool { return !definesAlone(change) }) || a.Reads&(def.ReadsSize|def.ReadsColors) != 0 {
				return nil
			}
			stars = a
		}
	}
	return stars
}

// definesAlone reports whether a change can be worked out for one card, apart from the layers.
func definesAlone(change *Node) bool {
	return change.Op == def.OpBasePT || change.Op == def.OpSetColors && !change.HasVariable
}

// onlyPicksAWord reports whether an effect is a choice among printed words, such as anchor words, and does nothing but note it.
func onlyPicksAWord(n *Node) bool {
	acts := func(mode *Node) bool {
		return slices.ContainsFunc(ItemsOf(mode.Body), func(effect *Node) bool { return effect.Op != def.OpLet })
	}
	return n.Op == def.OpOneOf && !slices.ContainsFunc(n.Body.Items, acts)
}
