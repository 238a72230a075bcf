package engine

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Designation is a designation as one permanent or player has it.
type Designation struct {
	Kind def.Designation
	By   Player // who gave it, if each player gives their own
	N    int32  // its number, if it has one
}

// Text is its name, with its number or who gave it.
func (d Designation) Text(name func(Player) string) string {
	switch spec := d.Kind.Spec(); {
	case spec.Personal:
		return spec.Name + " by " + name(d.By)
	case d.Kind == def.Room:
		return spec.Name + " " + def.Rooms[d.N].Name
	case spec.Most > 0:
		return spec.Name + " " + strconv.Itoa(int(d.N))
	}
	return d.Kind.String()
}

func (d Designation) String() string {
	return d.Text(func(p Player) string { return Handle{Kind: KindPlayer, Player: p}.String() })
}

// ParseDesignation is the inverse of String.
func ParseDesignation(text string) (d Designation, ok bool) {
	name, rest, _ := strings.Cut(text, " ")
	d.Kind, ok = def.DesignationNamed(name)
	if n, err := strconv.ParseInt(strings.TrimPrefix(rest, "by P"), 10, 32); err == nil && d.Kind.Spec().Personal {
		d.By = Player(n)
	} else if d.Kind == def.Room {
		d.N = def.RoomNamed(rest)
	} else if err == nil {
		d.N = int32(n)
	}
	return d, ok && d.String() == text
}

// designated is a Designation in its place. Those of an object that has left stay as its last known information.
type designated struct {
	on Ref
	Designation
}

// Designations lists those of a permanent or player, the oldest first.
func (s *State) Designations(r Ref) (list []Designation) {
	for _, d := range s.designations {
		if d.on == r {
			list = append(list, d.Designation)
		}
	}
	return list
}

// Designated reports whether a permanent or player has a designation, and gives its number.
func (s *State) Designated(r Ref, kind def.Designation) (n int32, has bool) {
	for _, d := range s.designations {
		if d.on == r && d.Kind == kind {
			return d.N, true
		}
	}
	return 0, false
}

func (s *State) designationSet(r Ref) (set def.DesignationSet) {
	for _, d := range s.designations {
		if d.on == r {
			set |= 1 << d.Kind
		}
	}
	if s.chars(r).GoadedBy != 0 {
		set |= 1 << def.Goaded
	}
	return set
}

// designating is the event of a player's giving a designation.
func (s *State) designating(r Ref, kind def.Designation, n int32, by Player, source Ref) event {
	ev := s.happening(EvDesignate, r, source)
	ev.word, ev.amount, ev.under = uint32(kind), n, by
	return ev
}

// designationOf is what an event gives.
func designationOf(ev *event) Designation {
	d := Designation{Kind: def.Designation(ev.word)}
	if d.N = min(ev.amount, d.Kind.Spec().Most); d.Kind == def.RingBearer { // CR 701.54e
		d.By = ev.player
	} else if d.Kind.Spec().Personal {
		d.By = ev.under
	}
	return d
}

// changesDesignation reports whether an event gives something a designation that it can have, and has not got.
func (s *State) changesDesignation(ev *event) bool {
	d := designationOf(ev)
	spec := d.Kind.Spec()
	o := s.live(ev.object)
	fits := o != nil && ev.object.IsPlayer() == (spec.On == def.People) && (spec.On == def.People || o.zone.Holds() == spec.On)
	if d.Kind == def.IsPrepared { // CR 722.3a
		fits = fits && s.prepareSpellOf(ev.object) != nil
	}
	return fits && (d.Kind != def.Room || int(d.N) < len(def.Rooms)) && (spec.Most == 0 || d.N > 0) && (spec.Renews || !slices.Contains(s.designations, designated{ev.object, d}))
}

func (s *State) applyDesignation(n *node, e *env) {
	kind := def.Designation(n.Word.N)
	for _, r := range s.present(n.What, e) {
		if e.it = r; n.Op == def.OpUndesignate {
			s.undesignate(func(d designated) bool { return d.on == r && d.Kind == kind })
		} else if ev := s.designating(r, kind, s.positiveOr(n.Amount, e, 0), e.you, e.self); s.changesDesignation(&ev) {
			s.emit(ev)
		}
	}
}

func (s *State) carryOutDesignate(ev *event) bool {
	if ev.flags&onEntry != 0 { // it has entered with it
		return true
	}
	if !s.changesDesignation(ev) {
		return false
	}
	s.designate(ev.object, designationOf(ev))
	return true
}

// designate gives a designation, with the abilities that the rules attach to it.
func (s *State) designate(r Ref, d Designation) {
	same := func(old designated) bool { return old.Kind == d.Kind && old.By == d.By }
	if d.Kind.Spec().Sole { // CR 725.3, CR 726.3, CR 701.54a
		s.undesignate(func(old designated) bool { return same(old) && old.on != r })
	}
	if p, isPlayer := r.Player(); isPlayer && d.Kind == def.Room {
		defer s.keepDungeon(p)
	}
	s.touch(def.DepBoard)
	if i := slices.IndexFunc(s.designations, func(old designated) bool { return same(old) && old.on == r }); i >= 0 {
		s.designations[i].N = d.N
		return
	}
	s.designations = append(s.designations, designated{r, d})
	if gain := s.db.Builtin.Designated[d.Kind].Gain; gain != nil {
		s.addEffect(effect{node: gain.ID, scope: scope{self: r, you: s.controller(r)}, subject: r, ends: def.OpForever})
	}
}

// undesignate takes away the designations that pass a test, except from what is known only as it last was.
func (s *State) undesignate(ends func(designated) bool) {
	for i := 0; i < len(s.designations); i++ {
		d := s.designations[i]
		if s.live(d.on) == nil || !ends(d) {
			continue
		}
		s.designations, i = slices.Delete(s.designations, i, i+1), i-1
		s.touch(def.DepBoard)
		s.logWord(EvUndesignate, s.controller(d.on), d.on, NoRef, d.Kind.String())
		if d.Kind == def.Room {
			s.keepDungeon(s.controller(d.on))
		}
		if gain := s.db.Builtin.Designated[d.Kind].Gain; gain != nil {
			s.endEffects(func(fx *effect) bool { return fx.node == gain.ID && fx.subject == d.on })
		}
	}
}

// confer gives a designation to the players who lack it and whom a static ability gives it, and reports whether there were any.
func (s *State) confer(kind def.Designation) (some bool) {
	var due PlayerSet
	for _, r := range s.rules(def.OpConfers) {
		if def.Designation(r.node.Word.N) == kind && s.inForce(&r) {
			due |= s.playersOf(r.node.Who, &r.env)
		}
	}
	for i := 0; due != 0 && i < len(s.inTurnOrder()); i++ {
		p := s.order[i]
		if _, has := s.Designated(p.Ref(), kind); !has && due.Has(p) {
			ev := s.designating(p.Ref(), kind, 1, p, NoRef)
			if some = s.carryOutDesignate(&ev); s.journal != nil {
				s.logEvent(&ev)
			}
		}
	}
	return some
}

// placeDesignations gives an object or player of a Position theirs.
func (s *State) placeDesignations(r Ref, list []Designation) error {
	for _, d := range list {
		ev := event{object: r, word: uint32(d.Kind), amount: d.N, under: d.By, player: d.By}
		if d.Kind >= def.DesignationLimit || d.By >= s.seats || designationOf(&ev) != d || !s.changesDesignation(&ev) {
			return fmt.Errorf("designation %d, with the number %d, doesn't suit what has it", d.Kind, d.N)
		}
		s.designate(r, d)
	}
	return nil
}

// passOnDesignations gives what only one player can have, and had as they left the game, to the next who can (CR 725.4, CR 726.4).
func (s *State) passOnDesignations(losers PlayerSet) {
	for _, d := range slices.Clone(s.designations) {
		if p, ok := d.on.Player(); !ok || !losers.Has(p) || !d.Kind.Spec().Sole {
			continue
		}
		s.designations = slices.DeleteFunc(s.designations, func(old designated) bool { return old == d })
		s.touch(def.DepBoard)
		for _, heir := range s.inTurnOrder() {
			if ev := s.designating(heir.Ref(), d.Kind, 0, heir, NoRef); s.allows(ev) {
				base := len(s.events)
				s.emit(ev).flags = settled
				s.perform(base)
				break
			}
		}
	}
}

// indexInherent lists the abilities that players have from the rules. They have no source, so the player stands for it.
func (s *State) indexInherent() {
	index := func(on Ref, abilities []held) {
		for i := 0; i < len(abilities) && on.IsPlayer() && s.live(on) != nil; i++ {
			s.indexEffect(abilities[i].Node, scope{self: on, you: s.controller(on)}, -1)
		}
	}
	for _, d := range s.designations {
		index(d.on, s.db.Builtin.Designated[d.Kind].Abilities)
	}
	for _, c := range s.counters {
		if c.kind == def.Rad {
			index(c.on, s.db.Builtin.Radiation)
		}
	}
}

// goading counts the requirements that being goaded puts on a creature: to attack, and to attack this defender (CR 701.15b, CR 701.15c).
func (s *State) goading(r, defender Ref) int32 {
	goaders := s.chars(r).GoadedBy
	for _, d := range s.designations {
		if d.on == r && d.Kind == def.Goaded {
			goaders |= d.By.Set()
		}
	}
	if p, isPlayer := defender.Player(); isPlayer {
		goaders &^= p.Set()
	} else if defender != NoRef {
		return 0
	}
	return int32(bits.OnesCount8(uint8(goaders)))
}
