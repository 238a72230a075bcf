package engine

import (
	"cmp"
	"reflect"

	"github.com/manaproof/manaproof/engine/def"
)

// addValue walks a value by reflection, so that no field of the state can be left out of its hash.
func addValue(h *def.Hasher, v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			addValue(h, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		h.Add(uint64(v.Len()))
		for i := range v.Len() {
			addValue(h, v.Index(i))
		}
	case reflect.Bool:
		if v.Bool() {
			h.Add(1)
		}
		h.Add(0)
	case reflect.Int, reflect.Int16, reflect.Int32:
		h.Add(uint64(v.Int()))
	default:
		h.Add(v.Uint())
	}
}

// Difference names the first part of the state in which two games differ, or is empty if they hash alike.
func Difference(a, b *State) string {
	return cmp.Or(difference(reflect.ValueOf(a.scalars), reflect.ValueOf(b.scalars)), difference(reflect.ValueOf(a.lists), reflect.ValueOf(b.lists)))
}

func difference(a, b reflect.Value) string {
	for i := range a.NumField() {
		var one, other def.Hasher
		addValue(&one, a.Field(i))
		if addValue(&other, b.Field(i)); one != other {
			return a.Type().Field(i).Name
		}
	}
	return ""
}

// Hash sums up the whole game, work in progress included. Two states of one pool and build that hash alike play on alike.
func (s *State) Hash() uint64 {
	var h def.Hasher
	addValue(&h, reflect.ValueOf(&s.scalars).Elem())
	addValue(&h, reflect.ValueOf(&s.lists).Elem())
	return uint64(h)
}

// Digest sums up the position by names and totals, so that it stays the same across builds and pools as long as the game does.
func Digest(s *State, db *DB) uint64 {
	s.use(db)
	h := s.arrangement()
	h.Add(uint64(s.turn)<<16 | uint64(s.result.Ending)<<8 | uint64(s.result.Winner))
	for p := range s.seats {
		h.Add(uint64(s.players[p].life))
	}
	for _, c := range s.counters {
		if s.live(c.on) != nil {
			h.Add(uint64(c.kind)<<32 | uint64(c.n))
		}
	}
	return uint64(h)
}

// arrangement sums up the step, the random generator, and which cards lie where and how.
func (s *State) arrangement() (h def.Hasher) {
	h.Add(s.rng)
	h.Add(uint64(s.step)<<8 | uint64(s.active))
	for n := range s.listsInUse() {
		i := (n + sharedZones) % s.listsInUse() // each seat's, and then the shared ones
		h.Add(uint64(len(s.zones[i])))
		for _, r := range s.zones[i] {
			o := &s.objects[r.Slot()]
			h.Add(s.db.ByID[o.face].NameHash + (uint64(o.damage)<<32 | uint64(o.status&(tapped|faceDown))<<8 | uint64(o.controller)))
		}
	}
	return h
}
