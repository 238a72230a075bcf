package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// A refusal is beside the point if it would come whatever the cards did: the card is the other player's, it is not
// where the action needs it, the verb doesn't fit it. It satisfies "cannot" only where the step itself says so.

// The rules by which the engine refuses such an action.
const (
	ruleOfPermission = "CR 601.3"
	ruleOfLands      = "CR 305.9"
	ruleOfActivation = "CR 602.2"
	ruleOfX          = "CR 107.3a"
	ruleOfTargets    = "CR 601.2c"
	ruleOfAttacking  = "CR 508.1d"
	ruleOfBlocking   = "CR 509.1c"
)

// A use is an action that a "can" has allowed. A later "cannot" of the same object, still in its zone, is about what has changed.
type use struct {
	player engine.Player
	op     lang.Op
	source engine.Ref
}

// rests reports whether each way to take the action meets a restriction of this rule.
func (r *refusal) rests(rule string) bool {
	return !slices.ContainsFunc(r.causes, func(c cause) bool {
		return !slices.ContainsFunc(r.causes, func(other cause) bool {
			return other.way == c.way && other.rule == rule && other.grounds[0] == engine.GroundRestriction
		})
	})
}

// asideOfAction is the fault of a "cannot" whose action, as the engine was asked about it, is refused beside the point.
func (g *game) asideOfAction(s *step, in *engine.Intent, why *refusal) *fault {
	if f := g.asideOfSource(s, in.Object, why); f != nil {
		return f
	}
	zones := g.targetZones(in.Object)
	for slot, group := range s.targets() {
		for i, ref := range in.Targets[slot] {
			undescribed := slices.ContainsFunc(why.causes, func(c cause) bool { return c.object == ref && c.rule == ruleOfTargets })
			// A name also means the abilities of that source on the stack.
			stacked := slices.Contains(zones, def.Stack) && len(g.matcher(&group[i]).among(g.stack())) > 0
			if f := g.unsaidZone(s, &group[i], ref, zones...); f != nil && undescribed && !stacked {
				return f
			}
		}
	}
	for _, items := range [...][]lang.Item{s.List, s.PayWith} {
		refs, _ := g.permanents(items, s.Player) // the intent has found them already
		for n, i := range g.preciseFirst(items) {
			// A resolved spell pays through the special action that it left behind.
			if o := g.inspect(refs[n]); o.Is(def.Instant|def.Sorcery) && o.Zone == def.Graveyard {
				continue
			}
			if f := g.unsaidPermanent(s, &items[i], refs[n], s.Player); f != nil {
				return f
			}
		}
	}
	return nil
}

func (g *game) asideOfSource(s *step, source engine.Ref, why *refusal) *fault {
	if slices.Contains(g.run.allowed, use{s.Player, s.Op, source}) {
		return nil
	}
	it, o := &s.Object, g.inspect(source)
	special := s.Op == lang.TurnFaceUp && o.FaceDown || (s.Op == lang.Use || s.Op == lang.TurnFaceUp) && g.printsAction(s, source)
	lacksAbility := len(g.abilitiesFor(s, source)) == 0 && !special
	switch s.Op {
	case lang.Cast, lang.PlayLand:
		if why.rests(ruleOfLands) {
			return g.unsaidCause(s, engine.GroundRestriction, "a land is played and any other card is cast, so this verb never fits %s", g.format(it))
		}
		if why.rests(ruleOfPermission) {
			if holder(&o) != s.Player && it.Zone != def.Exile {
				return g.unsaidHolder(s, it, source)
			}
			if f := g.unsaidZone(s, it, source, def.Hand, def.Command); f != nil {
				return f
			}
		}
		if len(s.Targets) > 0 && len(s.Targets[0]) > 0 && !g.prints(source, def.OpTarget, def.OpEnchant) && !g.abilitiesMayChange() {
			return g.unsaidCause(s, engine.GroundTarget, "%s takes no targets", g.format(it))
		}
		if len(s.Modes) > 0 && !g.prints(source, def.OpModes) {
			return g.unsaidCause(s, engine.GroundRestriction, "%s has no modes to choose", g.format(it))
		}
	case lang.Unlock:
		if len(setup.Doors(g.db, o.Face, it.Word)) == 0 || o.Zone != def.Battlefield {
			return g.unsaidCause(s, engine.GroundRestriction, "%s is no Room on the battlefield", g.format(it))
		}
	case lang.Special:
		if !g.prints(source, def.OpSpecialAction) && !g.abilitiesMayChange() {
			return g.unsaidCause(s, engine.GroundRestriction, "%s allows no special action", g.format(it))
		}
	default:
		if lacksAbility || why.rests(ruleOfPermission) {
			if f := g.unsaidZone(s, it, source, def.Battlefield); f != nil || o.Zone != def.Battlefield {
				return f
			}
		}
		if holder(&o) != s.Player && (lacksAbility || why.rests(ruleOfActivation)) {
			return g.unsaidHolder(s, it, source)
		}
		// Which mana a source can't make is a claim about it, if it makes any.
		makesOtherMana := s.Op == lang.TapFor && slices.ContainsFunc(engine.Abilities(g.s, g.db, source), func(a engine.AbilityInfo) bool { return a.Mana })
		if lacksAbility && !makesOtherMana && !g.abilitiesMayChange() {
			return g.unsaidCause(s, engine.GroundRestriction, "%s has no such ability, and no card in the game could give it one", g.format(it))
		}
	}
	if why.rests(ruleOfX) {
		return g.unsaidCause(s, engine.GroundRestriction, "%s has no X to announce", g.format(it))
	}
	return nil
}

// prints reports whether an object's card has a node of one of these kinds.
func (g *game) prints(ref engine.Ref, ops ...def.Op) (found bool) {
	walkCard(g.db.Definition(g.inspect(ref).Face), func(n *def.Node) {
		if found = found || slices.Contains(ops, n.Op); n.IsMacro() && def.Specs[n.Op].Kind == def.KindAbility {
			found = found || slices.ContainsFunc(def.Expand(n), func(part *def.Node) bool { // what it does as a spell, as with bestow
				body := part.Arg(def.RoleBody)
				return part.Op == def.OpSpellAbility && body != nil && slices.Contains(ops, body.Args[0].Op)
			})
		}
		if n.IsMacro("companion") || n.IsMacro() && def.Specs[n.Op].Kind == def.KindEffect { // no other phrase names what these stand for
			def.New(def.OpList, def.Expand(n)...).Walk(func(part *def.Node) { found = found || slices.Contains(ops, part.Op) })
		}
	})
	return found
}

// printsAction reports whether an object's card has a keyword with the special action that a step is about.
func (g *game) printsAction(s *step, ref engine.Ref) (found bool) {
	walkCard(g.db.Definition(g.inspect(ref).Face), func(n *def.Node) {
		if n.IsMacro() && (s.Op == lang.TurnFaceUp || n.Op == s.Keyword.Keyword.Macro) {
			def.New(def.OpList, def.Expand(n)...).Walk(func(part *def.Node) { found = found || part.Op == def.OpSpecialAction })
		}
	})
	return found
}

// targetZones lists where the targets of an object's card are found. For an ability that it has gained, that is unknown.
func (g *game) targetZones(source engine.Ref) []def.Zone {
	var zones []def.Zone
	walkCard(g.db.Definition(g.inspect(source).Face), func(slot *def.Node) {
		if slot.Op != def.OpTarget && slot.Op != def.OpEnchant {
			return
		}
		before := len(zones)
		slot.Walk(func(n *def.Node) {
			switch n.Op {
			case def.OpZone:
				zones = append(zones, def.Zone(n.N))
			case def.OpSpell, def.OpAbilityOf:
				zones = append(zones, def.Stack)
			}
		})
		if len(zones) == before {
			zones = append(zones, def.Battlefield)
		}
	})
	if len(zones) == 0 {
		return []def.Zone{def.Battlefield}
	}
	return zones
}

// aside is the fault of a "cannot" whose declaration is refused beside the point.
func (d *declaration) aside(s *step, why *refusal) *fault {
	for i, o := range d.whole {
		if f := d.unsaidPermanent(s, &s.List[i], o.Object, d.req.Player); f != nil {
			return f
		}
	}
	if len(d.whole) == 0 {
		return nil
	}
	against, it := d.whole[0].Other, &s.Second
	if s.Op == lang.Block {
		it = &s.Object
	}
	if f := d.unsaidZone(s, it, against, def.Battlefield); f != nil {
		return f
	}
	if it.Kind == lang.ObjectItem {
		switch o := d.inspect(against); {
		case o.Zone != def.Battlefield:
		case o.Controller == d.req.Player:
			return d.unsaidHolder(s, it, against)
		case s.Op == lang.Block && !o.Attacking:
			return d.unsaidCause(s, engine.GroundRestriction, "%s is not attacking", d.format(it))
		}
	}
	other := func(c cause) bool { return c.rule != ruleOfAttacking && c.rule != ruleOfBlocking }
	if slices.ContainsFunc(why.causes, other) || d.run.noticed.required.has(d.req.Reason) || !d.canComplete() {
		return nil
	}
	return d.unsaidCause(s, engine.GroundRestriction, "all that is wrong is that the declaration is not whole: %s", why.causes[0].why)
}

// canComplete reports whether the declaration is part of a legal one.
func (d *declaration) canComplete() bool {
	c := d.fork()
	defer c.release()
	return c.pickSeries(d.whole) == nil
}

// asideOfAnswer is the fault of a "cannot answer" with an object that the Request could never be about.
func (g *game) asideOfAnswer(s *step) *fault {
	var zones []def.Zone
	for _, o := range g.listed() {
		if _, isPlayer := o.Object.Player(); isPlayer {
			zones = append(zones, def.Battlefield)
		} else if o.Object != engine.NoRef && o.Kind != engine.OptTrigger && o.Kind != engine.OptEffect {
			zones = append(zones, g.inspect(o.Object).Zone)
		}
	}
	if len(zones) == 0 {
		return nil
	}
	zones = slices.Compact(zones)
	for i := range s.List {
		m := g.matcher(&s.List[i])
		if m.Kind != lang.ObjectItem || len(m.among(g.stack())) > 0 {
			continue
		}
		if f := g.asideOfPick(s, m, zones); f != nil {
			return f
		}
	}
	return nil
}

func (g *game) asideOfPick(s *step, m matcher, zones []def.Zone) *fault {
	here, anywhere := m.in(zones...), m.in(everywhere...)
	if len(here) == 0 && len(anywhere) > 0 {
		return g.unsaidZone(s, m.Item, anywhere[0], zones...)
	}
	own := func(ref engine.Ref) bool { return holder(new(g.inspect(ref))) == g.req.Player }
	if onlyOwn := s.Reason == engine.Discard || s.Reason == engine.Sacrifice; onlyOwn && len(here) > 0 && !slices.ContainsFunc(here, own) {
		return g.unsaidHolder(s, m.Item, here[0])
	}
	return nil
}

// unsaidPermanent fails unless an object is a permanent of p's, or its item says where or whose it is instead.
func (g *game) unsaidPermanent(s *step, it *lang.Item, ref engine.Ref, p engine.Player) *fault {
	if o := g.inspect(ref); o.Zone == def.Battlefield && o.Controller != p {
		return g.unsaidHolder(s, it, ref)
	}
	return g.unsaidZone(s, it, ref, def.Battlefield)
}

// unsaidZone fails unless an object is in one of the usual zones, or its item says where it is.
func (g *game) unsaidZone(s *step, it *lang.Item, ref engine.Ref, usual ...def.Zone) *fault {
	if it.Kind != lang.ObjectItem || it.Zone != def.Nowhere {
		return nil
	}
	said := *it
	if said.Zone = g.inspect(ref).Zone; slices.Contains(usual, said.Zone) {
		return nil
	}
	return besideThePoint(it.Span, "%s is %s", g.format(it), lang.Where(said.Zone)).
		notef("If that is the point, name the zone: %s", g.reworded(s, it, &said))
}

// unsaidHolder fails unless the item says whose the object is.
func (g *game) unsaidHolder(s *step, it *lang.Item, ref engine.Ref) *fault {
	if it.Player != engine.NoPlayer {
		return nil
	}
	said := *it
	said.Player = holder(new(g.inspect(ref)))
	return besideThePoint(it.Span, "%s is %s's", g.format(it), g.name(said.Player)).
		notef("If that is the point, say whose it is: %s", g.reworded(s, it, &said))
}

// unsaidCause fails unless the step names this cause.
func (g *game) unsaidCause(s *step, cause engine.Ground, format string, args ...any) *fault {
	if s.Cause.Key == cause.String() {
		return nil
	}
	words := s.text
	if s.Cause.Key != "" {
		words = words[:s.Cause.Span.Start] + cause.String()
	} else {
		words = words[:lang.End(words)] + " because of " + cause.String()
	}
	return besideThePoint(lang.Span{}, format, args...).notef("If that is the point, name the cause: Then %s", words)
}

func besideThePoint(at lang.Span, format string, args ...any) *fault {
	return faultf(BadScenario, at, "the refusal shows nothing about the claim: "+format, args...)
}

// reworded is a Then with one of its items written anew.
func (g *game) reworded(s *step, old, anew *lang.Item) string {
	return "Then " + s.text[:old.Span.Start] + g.format(anew) + s.text[old.Span.End:]
}
