package invariant

import (
	"reflect"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// checkViews deals out afresh what a player can't see. Their view, which holds their options too, must not change.
func (m *Monitor) checkViews() error {
	sampled := engine.Player(m.dice.Uint64() % uint64(m.s.Seats()))
	for p := range engine.Player(m.s.Seats()) {
		if m.Rates.Secrets > 1 && p != sampled {
			continue
		}
		m.s.CloneInto(m.scratch)
		engine.Resample(m.scratch, m.db, p, m.dice.Uint64())
		if a, b := m.Engine.View(m.s, m.db, p), m.Engine.View(m.scratch, m.db, p); !reflect.DeepEqual(a, b) {
			return violated(Leak, "P%d's view depends on hidden cards, in %s", p, difference(reflect.ValueOf(a), reflect.ValueOf(b)))
		}
	}
	return nil
}

// difference is the path to the first field in which two unequal values differ.
func difference(a, b reflect.Value) string {
	differ := func(a, b reflect.Value) bool { return !reflect.DeepEqual(a.Interface(), b.Interface()) }
	switch a.Kind() {
	case reflect.Pointer:
		if !a.IsNil() && !b.IsNil() {
			return difference(a.Elem(), b.Elem())
		}
	case reflect.Struct:
		for i := range a.NumField() {
			if differ(a.Field(i), b.Field(i)) {
				return "." + a.Type().Field(i).Name + difference(a.Field(i), b.Field(i))
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range min(a.Len(), b.Len()) {
			if differ(a.Index(i), b.Index(i)) {
				return difference(a.Index(i), b.Index(i))
			}
		}
	}
	return ""
}

func (m *Monitor) learn(id engine.Identity, who engine.PlayerSet) {
	if missing := int(id) + 1 - len(m.known); missing > 0 {
		m.known = append(m.known, make([]engine.PlayerSet, missing)...)
	}
	m.known[id] |= who
}

// noteVisible notes who can see each card.
func (m *Monitor) noteVisible() {
	for owner := range engine.Player(m.s.Seats()) {
		for zone := def.Library; zone <= def.Entering; zone++ {
			if owner > 0 && !zone.PerPlayer() {
				continue
			}
			for _, r := range m.s.Zone(zone, owner) {
				for other := range engine.Player(m.s.Seats()) {
					if engine.CanSee(m.s, m.db, other, r) {
						m.learn(engine.Inspect(m.s, m.db, r).Identity, other.Set())
					}
				}
			}
		}
	}
}

func hiddenZone(z def.Zone) bool { return z == def.Library || z == def.Hand || z == def.Sideboard }

// checkEvents looks at the entries of one Advance that tell of cards staying in hidden zones. Another player may
// learn which card it was only if they could see it before or after, or an event has shown it to them.
func (m *Monitor) checkEvents(entries []engine.Entry) error {
	m.noteVisible()
	for i := range entries {
		switch e := &entries[i]; {
		case e.Kind == engine.EvReveal, e.Kind == engine.EvLook:
			shown := engine.Everyone
			if e.Kind == engine.EvLook && !m.controlled() {
				shown = e.Player.Set()
			}
			for _, card := range e.Others {
				m.learn(card.Identity, shown)
			}
		case e.Kind == engine.EvMove && (!hiddenZone(e.From) || !hiddenZone(e.To)), e.Kind == engine.EvCast, e.Kind == engine.EvEnter, e.Kind == engine.EvPlayLand:
			m.learn(e.Object.Identity, engine.Everyone)
		}
	}
	for _, e := range entries {
		if e.Kind != engine.EvDraw && e.Kind != engine.EvMove && e.Kind != engine.EvArrange && e.Kind != engine.EvLook {
			continue
		}
		for p := range engine.Player(m.s.Seats()) {
			told := m.Engine.Filter(e, p)
			cards, names := append([]engine.Mention{e.Object}, e.Others...), append([]engine.Mention{told.Object}, told.Others...)
			for i, card := range cards {
				if m.learn(card.Identity, card.Player.Set()); card.Kind == engine.KindCard && names[i].Name != "" && !m.known[card.Identity].Has(p) && !m.controlled() {
					return violated(Leak, "an event tells P%d of %q, which stays hidden", p, card.Name)
				}
			}
		}
	}
	return nil
}

// controlled reports whether one player decides for another, and so sees what they see (CR 723.4).
func (m *Monitor) controlled() bool {
	req := m.s.Pending()
	return req != nil && req.Decider != req.Player
}
