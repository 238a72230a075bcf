package anyblock

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// effects gives each effect arguments with which it does something on the busy stage. One that sets a variable sets $set or $n.
var effects = map[string]string{
	"target":                  "target $t, creature",
	"modes":                   "modes\n  mode\n    " + mark,
	"one-of":                  "one-of you\n  mode\n    " + mark,
	"if":                      "if 1 = 1\n " + mark,
	"may":                     "may you\n " + mark,
	"may-pay":                 "may-pay you, life(1)",
	"unless":                  "unless you, life(99)\n " + mark,
	"pay-any":                 "pay-any you, energy(1), $n",
	"for-each":                "for-each $each, creature\n " + mark,
	"together":                "together\n " + mark,
	"remember":                "remember $set, creature",
	"let":                     "let $n, 2",
	"choose":                  "choose you, $set, creature",
	"choose-number":           "choose-number you, $n, 2",
	"choose-trait":            "choose-trait you, $word, [red, green]",
	"choose-basic-land-type":  "choose-basic-land-type you, $word",
	"choose-color":            "choose-color you, $c",
	"choose-creature-type":    "choose-creature-type you, $c",
	"set-life":                "set-life you, 3",
	"exchange-life":           "exchange-life you | controller-of(" + foe + ")",
	"choose-name":             "choose-name you, $word",
	"lasting":                 "lasting this-turn\n affect " + subject + ", boost(1, 1)",
	"delayed":                 "delayed beginning-of(end, you)\n " + mark,
	"reflexive":               "reflexive\n " + mark,
	"damage":                  "damage " + subject + ", 1, opponent",
	"fight":                   "fight " + subject + ", " + foe,
	"gain-life":               "gain-life you, 1",
	"lose-life":               "lose-life you, 1",
	"draw":                    "draw you, 1",
	"discard":                 "discard you, 1",
	"discard-cards":           "discard-cards " + spare,
	"mill":                    "mill you, 1",
	"scry":                    "scry you, 1",
	"surveil":                 "surveil you, 1",
	"flip-coin":               "flip-coin you",
	"roll-die":                "roll-die you, 6, as: $n",
	"vote":                    "vote you, $set, among: creature",
	"venture":                 "venture you",
	"adapt":                   "adapt " + subject + ", 1",
	"airbend":                 "airbend " + foe,
	"amass":                   "amass you, Orc, 1",
	"ascend":                  "create-token you, 9, food\nascend you",
	"blight":                  "blight you, 1",
	"bolster":                 "bolster you, 1",
	"clash":                   "clash you",
	"connive":                 "connive " + subject,
	"connive-n":               "connive-n " + subject + ", 2",
	"detain":                  "detain " + foe,
	"earthbend":               "earthbend 1",
	"endure":                  "endure " + subject + ", 1",
	"explore":                 "explore " + subject,
	"fateseal":                "fateseal you, 1",
	"goad":                    "goad " + foe,
	"harness":                 "harness " + subject,
	"incubate":                "incubate you, 1",
	"learn":                   "learn you",
	"monstrosity":             "monstrosity " + foe + ", 1",
	"piles":                   "piles you, opponent, creature, $set",
	"populate":                "if 1 = 1, do: [create-copy(you, " + subject + "), populate(you)]",
	"proliferate":             "proliferate you",
	"recruit":                 "recruit you",
	"ring-tempts":             "ring-tempts you",
	"support":                 "support 1",
	"suspect":                 "suspect " + foe,
	"time-travel":             "if 1 = 1, do: [put-counters(1, time, " + subject + "), time-travel(you)]",
	"perform":                 "perform you, explore, as: $n",
	"designate":               "designate you, monarch",
	"undesignate":             "undesignate " + subject + ", monstrous",
	"destroy":                 "destroy " + foe,
	"regenerate":              "regenerate " + subject,
	"remove-damage":           "remove-damage " + foe,
	"heal":                    "heal " + foe,
	"unattach":                "unattach " + sleeper,
	"pair":                    "pair " + subject + ", face-down & controlled-by(you)",
	"sacrifice":               "sacrifice you, " + subject,
	"move":                    "move " + foe + ", exile",
	"shuffle-in":              "shuffle-in you, " + spare,
	"shuffle":                 "shuffle you",
	"search":                  "search you, $set, in(library, of: you)",
	"reveal":                  "reveal " + spare,
	"reveal-until":            "reveal-until you, artifact, $set",
	"exile-until":             "exile-until you, artifact, $set",
	"sink":                    "sink top(1, you), 1",
	"repeat":                  "repeat $n, 2\n " + mark,
	"discover":                "discover you, 1",
	"look":                    "look you, top(1, you)",
	"tap":                     "tap " + foe,
	"untap":                   "untap " + sleeper,
	"put-counters":            mark,
	"remove-counters":         "remove-counters you",
	"move-counters":           "move-counters you, charge, " + subject + ", " + foe,
	"take-counters":           "take-counters you, " + subject + ", to: " + foe,
	"put-same-counters":       "put-same-counters " + subject,
	"repeat-counter":          "repeat-counter you, " + subject,
	"get-energy":              "get-energy you, 1",
	"attach":                  "attach " + sleeper + ", " + subject,
	"create-token":            "create-token you, 1, treasure",
	"create-copy":             "create-copy you, " + subject,
	"become-copy":             "become-copy " + subject + ", " + foe,
	"create-emblem":           "create-emblem you, flying",
	"counter":                 "counter " + bait,
	"copy-spell":              "copy-spell " + bait,
	"copy-in-exile":           "copy-in-exile " + bait + ", $copy",
	"choose-new-targets":      "choose-new-targets you, " + bait,
	"change-target":           "change-target " + bait + ", " + foe,
	"set-x":                   "set-x " + bait + ", 3\nlet $n, x-of(" + bait + ")",
	"change-a-target":         "change-a-target you, " + bait + ", to: " + foe,
	"cast":                    "cast you, " + spare + ", free",
	"play":                    `play you, named("Plot") & in(hand)`,
	"add-mana":                "add-mana you, {R}",
	"add-any-color":           "add-any-color you, 1",
	"add-produced-mana":       "add-produced-mana you",
	"empty-pool":              "empty-pool you, to: controller-of(" + foe + ")",
	"activate-mana-abilities": `activate-mana-abilities you, named("Well")`,
	"exchange-control":        "exchange-control " + subject + ", " + foe,
	"change-color-word":       "change-color-word you, " + subject,
	"change-land-word":        "change-land-word you, " + subject,
	"manifest":                "manifest you, top(1, you)",
	"manifest-dread":          "manifest-dread you",
	"turn-face-down":          "turn-face-down " + foe,
	"become-plotted":          "become-plotted in(exile)",
	"turn-face-up":            "turn-face-up face-down",
	"remove-from-combat":      "remove-from-combat " + foe,
	"make-block":              `make-block named("Reserve"), ` + subject,
	"make-blocked":            "remove-from-combat " + foe + ", unblock\nmake-blocked " + subject,
	"reselect-defender":       "reselect-defender you, " + subject,
	"become-saddled":          "become-saddled " + subject,
	"extra-steps":             "extra-steps [combat, main]",
	"convert":                 "convert named(\"Front\")",
	"transform":               "transform named(\"Front\")",
	"flip":                    "flip " + subject,
	"meld":                    `meld in(exile), "Foe"`,
	"phase-out":               "phase-out " + foe,
	"become-day":              "become-day",
	"become-night":            "become-night",
	"extra-turn":              "extra-turn you",
	"end-turn":                "end-turn",
	"win-game":                "win-game you",
	"lose-game":               "lose-game controller-of(" + foe + ")",
	"draw-game":               "draw-game",
	"investigate":             "investigate you",
}

const bait = `spell & named("Bait")`

// busyStage has a pairing cast after blocks, with a spell on the stack, mana unspent, and a face-down permanent.
func busyStage(pairing prop) stage {
	st := newStage(pairing,
		doing("lose-life you, 1\ndesignate "+subject+", monstrous\ndamage this, 4, "+foe+"\nattach "+sleeper+", "+foe+"\nput-counters 2, charge, "+subject+"\nmove top(1, you), battlefield, face-down\nmove top(1, you), exile"),
		permanent("Spring", "TYPE Land\nSUB Forest"), permanent("Well", "TYPE Land\nSUB Island"), inHand("Plot", "TYPE Land"), doubleFaced("Front", ""),
		prop{name: "Reserve", lines: "TYPE Creature\nPT 1/5", zone: def.Battlefield, owner: 1},
		inHand("Bait", "COST 0\nTYPE Instant\nSPELL\n target $t, creature\n put-counters 1, charge, $t"))
	st.fights, st.plan = true, []move{inMain("Doer")}
	for _, name := range [...]string{"Spring", "Bait", "Pairing"} {
		st.plan = append(st.plan, move{name, def.StepDeclareBlockers, true})
	}
	return st
}

// holders is the blocks that effects are tried in.
var holders = map[def.Places]struct{ name, heading, inner string }{
	def.InTogether:  {"together", "TRIGGERED enters(this)", "together"},
	def.OffTheStack: {"as-enters", "STATIC\n as-enters this", ""},
}

func TestPairingsOfEffects(t *testing.T) {
	eachOf(t, ofKind(def.KindEffect), effects, func(t *testing.T, spec *def.Spec, effect string) {
		for place, holder := range holders {
			t.Run(holder.name, func(t *testing.T) {
				pairing := func(effect string) prop {
					if holder.inner != "" && effect != "" {
						effect = nested(holder.inner, effect)
					}
					block := "let $n, 0\nremember $set, this & !this\n" + effect + "\nput-counters $n + count($set) + count(paired-with(creature)), tally, you"
					outer, inner, twice := strings.Cut(holder.heading, "\n ")
					if twice {
						block = nested(inner, block)
					}
					return inHand("Pairing", "COST 0\nTYPE Artifact\nKEYWORD flash\n"+nested(outer, block))
				}
				with := pairing(marked(effect))
				refused, meant := refused(t, with), spec.Stands&place == 0 || spec.Name == def.Specs[def.OpAddProduced].Name
				if spec.Macro == nil && refused != meant {
					t.Errorf("refused: %t; by its Spec: %t", refused, meant)
				}
				if refused {
					return
				}
				before, after := busyStage(pairing("")).play(t), busyStage(with).play(t)
				all := func(*engine.Entry) bool { return true }
				if slices.Equal(before.told(all), after.told(all)) && slices.Equal(before.sights, after.sights) {
					t.Error("it does nothing")
				}
			})
		}
	})
}
