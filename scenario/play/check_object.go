package play

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// subject finds the one object that an item means in a check.
func (g *game) subject(it *lang.Item) (engine.Ref, *fault) {
	found, f := g.subjects(it)
	if f != nil {
		return engine.NoRef, f
	}
	return g.first(it, found)
}

// subjects finds the objects that an item fits in a check, which are on the battlefield or the stack unless it names their zone.
func (g *game) subjects(it *lang.Item) ([]engine.Ref, *fault) {
	m, zones := g.matcher(it), inPlay
	if it.Zone != def.Nowhere {
		zones = []def.Zone{it.Zone}
	}
	found := m.in(zones...)
	if it.Zone == def.Nowhere {
		found = slices.DeleteFunc(found, func(ref engine.Ref) bool { return waitsInCommand(new(g.inspect(ref))) })
	}
	if len(found) > 0 {
		return found, nil
	}
	if len(m.among(g.board().PhasedOut())) > 0 {
		return nil, faultf(StateCheck, it.Span, "%s is phased out", g.format(it))
	}
	anywhere := lang.Named(it.Word)
	elsewhere := g.matcher(&anywhere).in(everywhere...)
	if len(elsewhere) == 0 {
		return nil, faultf(StateCheck, it.Span, "%s is nowhere in the game", g.format(it))
	}
	f := faultf(StateCheck, it.Span, "there is no %s on the battlefield or the stack", g.format(it))
	if it.Zone != def.Nowhere {
		f.Message = "there is no " + g.format(it)
	}
	for _, ref := range elsewhere[:min(len(elsewhere), 3)] {
		f.notef("There is %s.", g.detail(ref))
	}
	if anywhere.Zone = g.inspect(elsewhere[0]).Zone; !slices.Contains(inPlay, anywhere.Zone) || waitsInCommand(new(g.inspect(elsewhere[0]))) {
		f.notef("To check it there, name the zone: %s", g.format(&anywhere))
	}
	return nil, f
}

// sample picks the object by which a check is judged, among those that its name fits. With "one", that is one of which it
// holds, if there is any. Without, it must hold of all or of none.
func (g *game) sample(s *step, found []engine.Ref, holds func(engine.Ref) bool) (engine.Ref, *fault) {
	switch at := slices.IndexFunc(found, holds); {
	case at < 0:
		return found[0], nil
	case s.One || !slices.ContainsFunc(found, func(ref engine.Ref) bool { return !holds(ref) }):
		return found[at], nil
	}
	return engine.NoRef, g.ambiguous(&s.Object, found).notef(`If one of them is enough, put "one" before the name.`)
}

// saysGone reports whether the step is "is not on the battlefield", which looks everywhere.
func (s *step) saysGone() bool {
	return s.Not && len(s.qualities) == 1 && s.qualities[0].Text == vocab.OnBattlefield
}

func (g *game) checkGone(s *step) *fault {
	m := g.matcher(&s.Object)
	if s.Object.Ability > 0 || s.Object.Zone != def.Nowhere && s.Object.Zone != def.Battlefield {
		// Nothing that these words name could be on the battlefield, so they must at least name something.
		_, f := g.subject(&s.Object)
		return f
	}
	if here := m.in(def.Battlefield); len(here) > 0 && (!s.One || len(here) == len(m.in(everywhere...))) {
		return g.differs(s, "there is %s", g.detail(here[0]))
	}
	// A token may have ceased, or never have come; a card that was never in the game shows nothing.
	if len(m.among(g.board().PhasedOut())) > 0 {
		return g.differs(s, "%s is only phased out", g.format(&s.Object))
	}
	bare := lang.Named(s.Object.Word)
	if m.name != nil && m.name.IsCard() && len(g.matcher(&bare).in(everywhere...)) == 0 && !m.name.OfTokens() {
		return g.missing(&s.Object)
	}
	// So does the wrong player's, while the other's stands there.
	if g.seen == nil && s.Object.Player != engine.NoPlayer && m.name != nil && len(g.everNamed(m)) == 0 && !m.name.OfTokens() &&
		!slices.ContainsFunc(g.matcher(&bare).in(everywhere...), func(ref engine.Ref) bool { return g.inspect(ref).Owner == s.Object.Player }) {
		return g.missing(&s.Object)
	}
	return nil
}

func (g *game) checkObject(s *step) *fault {
	if s.saysGone() {
		return g.checkGone(s)
	}
	found, f := g.subjects(&s.Object)
	if slices.ContainsFunc(s.qualities, func(q vocab.Quality) bool { return q.Text == vocab.PhasedOut }) {
		if phased := g.matcher(&s.Object).among(g.board().PhasedOut()); len(phased) > 0 {
			found, f = append(found, phased...), nil
		}
	}
	if f != nil {
		return f
	}
	var other engine.Ref
	switch s.Second.Kind {
	case lang.PlayerItem:
		other = s.Second.Player.Ref()
	case lang.ObjectItem:
		if other, f = g.subject(&s.Second); f != nil {
			return f
		}
	}
	holds := func(ref engine.Ref) bool { return g.isSo(s, ref, other) != s.Not }
	ref, f := g.sample(s, found, holds)
	switch {
	case f != nil:
		return f
	case s.Op == lang.IsAttachedTo && s.Not && (other == ref || g.inspect(other).AttachedTo == ref):
		return faultf(BadScenario, s.Object.Span, "%s could never be attached to %s", g.format(&s.Object), g.detail(other)).
			notef("Name the Aura or the Equipment first.")
	case holds(ref):
		return nil
	}
	return g.differs(s, "%s %s", g.format(&s.Object), g.actually(s, new(g.inspect(ref)))).notef("It is %s.", g.detail(ref))
}

func (g *game) hasQualities(s *step, o *engine.Object) bool {
	return !slices.ContainsFunc(s.qualities, func(q vocab.Quality) bool { return !g.hasQuality(o, q) })
}

func (g *game) hasQuality(o *engine.Object, q vocab.Quality) bool {
	return g.board().hasQuality(g.db, o, q)
}

func (g *game) keywordsOf(ref engine.Ref) string {
	if keywords := g.board().keywords(g.db, ref); len(keywords) > 0 {
		return "has " + strings.Join(keywords, ", ")
	}
	return "has no keywords"
}

// isSo reports whether a check, without its negation, is true of an object. Other is its second object or player.
func (g *game) isSo(s *step, ref, other engine.Ref) (holds bool) {
	o := g.inspect(ref)
	switch s.Op {
	case lang.IsTapped:
		holds = o.Tapped
	case lang.IsUntapped:
		holds = !o.Tapped && o.Zone == def.Battlefield
	case lang.IsSummoningSick:
		holds = o.SummoningSick
	case lang.IsDesignatedBy:
		holds = g.isDesignated(s, ref)
	case lang.HasDamage:
		holds = o.Damage == s.N
	case lang.HasCounters:
		holds = g.board().Counters(ref, s.counter) == s.N
	case lang.HasNoCounters:
		holds = len(g.board().AllCounters(ref)) == 0
	case lang.IsLevel:
		level, _ := g.board().Designated(ref, def.Level)
		holds = max(level, 1) == s.N // CR 716.2d
	case lang.IsUnlocked, lang.IsLocked:
		doors := setup.Doors(g.db, o.Face, s.Object.Word)
		holds = len(doors) > 0 && !slices.ContainsFunc(doors, func(d def.Designation) bool { return o.Designations.Has(d) != (s.Op == lang.IsUnlocked) })
	case lang.IsProtectedBy:
		holds = o.Protector.Has(s.Player)
	case lang.IsOwnedBy:
		holds = o.Owner == s.Player
	case lang.IsSize:
		holds = hasSize(&o) && o.Power == s.N && o.Toughness == s.Lower
	case lang.HasBaseSize:
		holds = hasSize(&o) && g.board().baseSize(g.db, ref) == [2]int32{s.N, s.Lower}
	case lang.HasKeyword:
		holds = g.board().hasKeyword(g.db, ref, &s.keyword)
	case lang.IsQuality:
		holds = g.hasQualities(s, &o)
	case lang.HasManaValue:
		holds = g.board().manaValue(g.db, ref) == s.N
	case lang.HasAbilities:
		holds = g.board().hasAbilities(g.db, ref)
	case lang.IsAttacking:
		holds = o.Attacking && o.Defender == other
	case lang.IsAttachedTo:
		holds = o.AttachedTo == other
	}
	return holds
}

// hasSize reports whether an object has a power and a toughness; on the battlefield only creatures do (CR 208.3).
func hasSize(o *engine.Object) bool {
	return o.Is(def.Creature) || o.Zone != def.Battlefield && o.HasSubtype(def.SubtypeOf("Vehicle"))
}

// actually says what is so about the part of an object that a check is about.
func (g *game) actually(s *step, o *engine.Object) string {
	switch s.Op {
	case lang.IsTapped, lang.IsUntapped:
		if o.Zone != def.Battlefield {
			return "is " + lang.Where(o.Zone)
		}
		return map[bool]string{true: "is tapped", false: "is untapped"}[o.Tapped]
	case lang.IsSummoningSick:
		return "is not summoning sick"
	case lang.IsDesignatedBy, lang.IsLevel, lang.IsUnlocked, lang.IsLocked:
		return "has these designations: " + g.designationsText(g.board().Designations(o.Ref))
	case lang.HasDamage:
		return "has " + itoa(o.Damage) + " damage"
	case lang.HasNoCounters:
		return map[bool]string{true: "has no counters", false: "has counters"}[s.Not]
	case lang.HasCounters:
		return "has " + text.Count(int(g.board().Counters(o.Ref, s.counter)), s.Words[0].Text+" counter")
	case lang.IsProtectedBy:
		if p, ok := o.ProtectedBy(); ok {
			return "is protected by " + g.name(p)
		}
		return "has no protector"
	case lang.IsOwnedBy:
		return "is owned by " + g.name(o.Owner)
	case lang.IsSize, lang.HasBaseSize:
		if !hasSize(o) {
			return "is not a creature, and has no power or toughness"
		}
		if s.Op == lang.HasBaseSize {
			base := g.board().baseSize(g.db, o.Ref)
			return "has base size " + itoa(base[0]) + "/" + itoa(base[1])
		}
		return "is " + itoa(o.Power) + "/" + itoa(o.Toughness)
	case lang.HasKeyword:
		return g.keywordsOf(o.Ref)
	case lang.HasManaValue:
		return "has mana value " + itoa(g.board().manaValue(g.db, o.Ref))
	case lang.HasAbilities:
		return map[bool]string{true: "has abilities", false: "has no abilities"}[s.Not]
	case lang.IsAttacking:
		if o.Defender == engine.NoRef {
			return "is attacking nobody"
		}
		return "is attacking " + g.describe(o.Defender)
	case lang.IsAttachedTo:
		if o.AttachedTo == engine.NoRef {
			return "is not attached"
		}
		return "is attached to " + g.describe(o.AttachedTo)
	}
	at := slices.IndexFunc(s.qualities, func(q vocab.Quality) bool { return g.hasQuality(o, q) == s.Not })
	return map[bool]string{true: "has", false: "lacks"}[s.Not] + ` the quality "` + s.qualities[at].Text + `": it is ` + g.typeLine(o)
}

func (g *game) checkSight(s *step) *fault {
	found := g.matcher(&s.Object).in(everywhere...)
	if len(found) == 0 {
		return g.missing(&s.Object)
	}
	holds := func(ref engine.Ref) bool { return g.board().canSee(g.db, s.Player, ref) != s.Not }
	ref, f := g.sample(s, found, holds)
	if f != nil || holds(ref) {
		return f
	}
	return g.differs(s, "%s %s see %s", g.name(s.Player), map[bool]string{true: "can", false: "cannot"}[s.Not], g.detail(ref))
}
