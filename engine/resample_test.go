package engine_test

import (
	"reflect"
	"testing"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

func TestResampleKeepsAHiddenCommanderOutOfPublicZones(t *testing.T) {
	db := builtinDB(t)
	card := func(name string, zone def.Zone) engine.Placement {
		face, _ := db.Lookup(name)
		return engine.Placement{Face: face, Zone: zone, Owner: 1, Controller: 1, FaceDown: zone == def.Battlefield}
	}
	s := new(engine.State)
	err := engine.SetPosition(s, db, &engine.Position{
		Turn: 3, Step: def.StepPrecombatMain, Players: []engine.PlayerPosition{{Life: 40}, {Life: 40}},
		Commander: true, Commanders: []engine.Commander{{Identity: 1, Owner: 1}},
		Objects: []engine.Placement{card("Gonti, Lord of Luxury", def.Library), card("Forest", def.Library), card("Grizzly Bears", def.Battlefield)},
	})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(20) {
		other := s.Clone()
		engine.Resample(other, db, 0, seed)
		if !reflect.DeepEqual(engine.View(s, db, 0), engine.View(other, db, 0)) {
			t.Fatalf("with seed %d, the view changes", seed)
		}
	}
}
