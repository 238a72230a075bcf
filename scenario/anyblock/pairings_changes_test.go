package anyblock

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/engine/def"
)

// changes gives each change arguments with which it alters the model, and a player with shroud.
var changes = map[string]string{
	"boost": "boost(1, 1)", "base-pt": "base-pt(7, 7)", "switch-pt": "switch-pt", "goaded": "goaded",
	"gain": "gain(hexproof)", "lose": "lose(shroud)", "lose-all-abilities": "lose-all-abilities",
	"remove-types": "remove-types(Wizard)", "every-creature-type": "every-creature-type", "add-colors": "add-colors(red)",
	"add-types": "add-types(artifact)", "set-types": "set-types(Goblin)", "set-colors": "set-colors(red)",
	"lose-subtypes": "lose-subtypes(creature)", "set-name": `set-name("Other")`, "set-power": "set-power(7)", "set-toughness": "set-toughness(7)", "cant-have": "cant-have(shroud)",
	"gain-activated": `gain-activated(named("Veil"))`, "creature-types-of": `creature-types-of(named("Veil"))`, "pregame-color": "pregame-color",
	"keep-color": "keep-color", "no-mana-cost": "no-mana-cost", "starting-loyalty": "starting-loyalty(7)", "keep-this-ability": "keep-this-ability",
	"controller": "controller(controller-of(" + foe + "))",
}

const (
	model      = "COST 1\nCOLOR blue\nTYPE Creature\nSUB Wizard\nPT 1/3\nKEYWORD shroud"
	modelNamed = `named("Model")`
)

// A bearer is something that a change is tried on.
type bearer struct {
	things   def.Things
	selector string
	zone     def.Zone // of the model
}

func bearers() map[string]bearer {
	all := map[string]bearer{"player": {def.People, "you", def.Exile}}
	for zone := def.Library; zone <= def.Command; zone++ {
		all[zone.String()] = bearer{zone.Holds(), modelNamed + " & in(" + zone.String() + ")", zone}
	}
	return all
}

// stage has the model where the bearer is, before the pairing's ability is activated.
func (b bearer) stage(pairing prop) stage {
	st := newStage(permanent("Veil", "TYPE Land\nSUB Forest\nSTATIC\n  affect you, gain(shroud)"), pairing, prop{name: "Model", lines: model, zone: b.zone})
	st.plan = []move{inMain("Pairing")}
	switch shown := &st.props[len(st.props)-1]; b.zone {
	case def.Stack:
		shown.zone = def.Hand
		st.plan = []move{inMain("Veil"), inMain("Model"), {"Pairing", def.StepPrecombatMain, true}}
	case def.Library: // it is not to be drawn
		shown.owner = 2
	}
	return st
}

func TestPairingsOfChanges(t *testing.T) {
	eachOf(t, ofKind(def.KindChange), changes, func(t *testing.T, spec *def.Spec, change string) {
		// Lines have a %s for the change, and the stage is played with it and with one that changes nothing.
		try := func(name string, works bool, lines string, stageOf func(lines string) (stage, prop)) {
			t.Run(name, func(t *testing.T) {
				with, pairing := stageOf(strings.ReplaceAll(lines, "%s", change+paired))
				if refused := refused(t, pairing); refused || !works {
					if refused == works {
						t.Errorf("refused: %t; by its Spec: %t", refused, !works)
					}
					return
				}
				without, _ := stageOf(strings.ReplaceAll(lines, "%s", "add-types(Aura)"))
				if spec.On&def.People != 0 && strings.Contains(lines, "affect you") {
					without, _ = stageOf("")
				}
				onlyOnEntering := spec == &def.Specs[def.OpStartingLoyalty] // of a planeswalker, which the model is not
				onlyInCommander := spec == &def.Specs[def.OpPregameColor]
				if slices.Equal(with.play(t).sights, without.play(t).sights) && !onlyOnEntering && !onlyInCommander {
					t.Error("it changes nothing")
				}
			})
		}
		for name, b := range bearers() {
			stageOf := func(lines string) (stage, prop) {
				pairing := permanent("Pairing", "TYPE Enchantment\n"+lines)
				return b.stage(pairing), pairing
			}
			works, affect := spec.Stands&def.InAffect != 0 && spec.On&b.things != 0, nested("affect "+b.selector, "%s")
			try("static on "+name, works, nested("STATIC", affect)+"\nACTIVATED {0}\n  let $n, 0", stageOf)
			try("lasting on "+name, works && spec.Name != "gain-activated" && spec.Name != "creature-types-of", nested("ACTIVATED {0}", nested("lasting this-turn", affect)), stageOf)
			if b.things != def.People {
				try("defines in "+name, spec.Stands&def.InDefines != 0, nested("DEFINES", "%s"), func(lines string) (stage, prop) {
					st, _ := stageOf("")
					shown := &st.props[len(st.props)-1]
					shown.lines += "\n" + lines
					return st, *shown
				})
			}
		}
		for name, copying := range map[string]struct {
			effect string
			zone   def.Zone
		}{
			"create-copy": {"create-copy you, " + modelNamed, def.Battlefield},
			"become-copy": {"become-copy " + subject + ", " + modelNamed, def.Battlefield},
			"copy-spell":  {"copy-spell spell & " + modelNamed, def.Stack},
		} {
			ownsAColor := name == "become-copy" || spec.Name != "keep-color"
			try(name, spec.Stands&def.InCopy != 0 && ownsAColor, nested("ACTIVATED {0}", nested(copying.effect, "%s")), func(lines string) (stage, prop) {
				pairing := permanent("Pairing", "COLOR red\nTYPE Enchantment\n"+lines)
				return bearer{zone: copying.zone}.stage(pairing), pairing
			})
		}
	})
}
