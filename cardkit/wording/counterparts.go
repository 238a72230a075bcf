package wording

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine/def"
)

// counterparts gives, for each cue, the nodes that say it and the flags (marked +) that do. The first is the usual one.
// A name stands for every node of that name. The cues that depend on a node's arguments are in tree.go.
var counterparts = map[string]string{
	":":          "activated",
	"trigger":    "triggered delayed reflexive",
	"next":       "delayed",
	"choose one": "modes",
	"mode":       "mode",

	"target":       "target",
	"any target":   "any-target",
	"new targets":  "+new-targets choose-new-targets",
	"targets only": "targets-only targets-of",
	"any number":   "+any-number +unlimited block-by-piles pay-any choose-number move-counters",
	"any amount":   "pay-any choose-number may-pay",
	"divided":      "share divide-down divide-up",
	"may":          "may may-pay pay-any +optional +new-targets choose-new-targets may-play may-look extra-lands spend-as renew-exhaust special-action",
	"you":          "you +optional +new-targets +all",
	"keep mana":    "+keep-mana",

	"opponent":         "opponent opponent-of",
	"defending player": "defending-player block-by-piles",
	"active player":    "active-player",
	"player":           "player tapped-for-mana",
	"controller":       "controller-of that-player +in-untap-step",
	"owner":            "owner-of owned-by",
	"gain control":     "controller",
	"exchange control": "exchange-control",
	"another":          "other",

	"if":                   "if while either where instead first reroute change-amount extra-trigger prevent unless destroy +lands-pay",
	"if able":              "must-attack must-block change-target play cast",
	"until":                "as-long-as reveal-until this-resolution",
	"until your next turn": "until-your-next-turn",
	"until end of turn":    "+keep-mana become-saddled",
	"until end of combat":  "this-combat",
	"this turn":            "this-turn happened times total untapped-lands-at-turn-start",
	"this combat":          "this-combat attacked-or-blocked +unblock",
	"for as long as":       "as-long-as while may-play",
	"as long as":           "while either where as-long-as",

	"only as a sorcery":    "+sorcery-speed",
	"only":                 "! +unblock +lands-pay",
	"unless":               "unless if while may-pay",
	"can't be regenerated": "+no-regeneration regenerates",
	"can't be blocked":     "cant-be-blocked cant-block",
	"can't block":          "cant-block cant-be-blocked",
	"can't attack":         "cant-attack cant-attack-alone",
	"can't":                "cant cant-attack cant-block untap-limit",
	"doesn't untap":        "becomes-untapped",
	"doesn't remove":       "+keeps-aura",
	"without paying":       "+free",
	"without":              "!",
	"instead":              "instead reroute redirect change-amount first block-by-piles either if",
	"except":               "! become-copy create-copy copy-spell",
	"next time":            "+once",
	"random":               "+random block-by-piles",
	"face down":            "+face-down face-down",
	"rounded up":           "divide-up",
	"rounded down":         "divide-down",
	"different names":      "+different-names",
	"in addition":          "add-types",
	"basic land type":      "choose-basic-land-type change-land-word",
	"mana value":           "mana-value",
	"power and toughness":  "base-pt switch-pt",
	"power":                "power",
	"toughness":            "toughness",
	"or less":              "<= < >= >",
	"or more":              ">= > <= <",
	"any color":            "add-any-color +any-mana",
	"colorless":            "colorless",
	"named":                "named",
	"X":                    "X",
	"{X}":                  "generic costs-less costs-more",
	"{T}":                  "{T}",
	"{E}":                  "get-energy energy",

	"untap step":    "+in-untap-step untap-limit",
	"combat damage": "+combat assigns-damage",
	"graveyard":     "dies above mill destroy discards",
	"hand":          "discard discard-cards return hand-size",
	"library":       "top reveal-until shuffle-in shuffle",
	"bottom":        "+bottom",
	"exile":         "exile",

	"draw game":     "draw-game",
	"gain life":     "gain-life gains-life",
	"lose life":     "lose-life loses-life",
	"pay life":      "life",
	"lose the game": "lose-game loses-game",
	"win the game":  "win-game wins-game",
	"destroy":       "destroy",
	"draw":          "draw draws",
	"discard":       "discard discard-cards discards",
	"sacrifice":     "sacrifice sacrificed",
	"create":        "create-token create-copy creates-tokens",
	"counter":       "counter",
	"regenerate":    "regenerate",
	"scry":          "scry",
	"mill":          "mill",
	"search":        "search",
	"shuffle":       "shuffle shuffle-in",
	"reveal":        "reveal reveal-until",
	"look":          "look may-look",
	"prevent":       "prevent",
	"deals":         "damage deals-damage dealt-damage redirect",
	"fight":         "fight",
	"copy":          "create-copy become-copy copy-spell",
	"attach":        "attach",
	"add":           "add-mana add-any-color add-produced-mana empty-pool",
	"tap":           "tap",
	"untap":         "untap untap-limit becomes-untapped",
	"tapped":        "tapped +tapped tap becomes-tapped tapped-for-mana untapped",
	"untapped":      "untapped tapped becomes-untapped untapped-lands-at-turn-start",
	"attacking":     "attacking must-block block-by-piles",
	"unblocked":     "unblocked +unblock",
	"enters":        "enters as-enters moves",
	"dies":          "dies moves",
	"leaves":        "leaves moves",
	"attacks":       "attacks must-attack",
	"blocks":        "blocks must-block",
	"attached":      "attached",
	"spell":         "spell casts cast may-play",
	"you cast":      "cast",
	"extra turn":    "extra-turn",
	"emblem":        "create-emblem",
	"exhaust":       "+exhaust renew-exhaust",
	"boast":         "+boast boast-limit",
	"crew":          "crews",
	"defender":      "ignore-defender",
	"haste":         "attack-as-hasty",
	"land":          "plays-land extra-lands untapped-lands-at-turn-start +lands-pay",
	"creature": "attacking blocking blocked unblocked cant-be-blocked cant-block must-block must-attack cant-attack " +
		"extra-blocks block-by-piles blocks becomes-blocked attacks saddles crews boast-limit",
}

// described words the counterparts that are not one node.
var described = map[string]string{
	":": "an ACTIVATED ability", "trigger": "a TRIGGERED ability, `delayed` or `reflexive`",
	"you control": "`controlled-by(you)`", "you don't control": "`!controlled-by(you)`", "you cast": "`casts(you, ...)`",
	"your graveyard": "`in(graveyard, of: you)`", "your step": "`beginning-of(STEP, you)` or `during(STEP, of: you)`",
	"until end of turn": "`lasting this-turn`", "up to": "`up-to:`", "only once": "`per-turn: 1`",
	"activate only": "`only-if:`", "cast only": "`only-if:`", "additional cost": "`extra-cost:`", "only": "the restriction",
	"doesn't untap": "`cant becomes-untapped(...)`", "crew": "`crew(N)`", "defender": "`defender`", "haste": "`haste`",
	"land": "`land`", "creature": "`creature`", "graveyard": "`graveyard`", "hand": "`hand`", "library": "`library`",
}

// counterpart says what to write for a cue.
func counterpart(cue string) string {
	if what, ok := described[cue]; ok {
		return what
	}
	if nodes, ok := counterparts[cue]; ok {
		usual, _, _ := strings.Cut(nodes, " ")
		return "`" + strings.TrimPrefix(usual, "+") + "`"
	}
	if trait, ok := strings.CutPrefix(cue, "non"); ok {
		return "`!" + strings.TrimPrefix(trait, "-") + "`"
	}
	return "`" + strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(cue, " counter"), " step"), " ", "-") + "`"
}

// saidBy is counterparts by node name or flag.
var saidBy = sync.OnceValue(func() map[string][]string {
	m := map[string][]string{}
	for _, cue := range slices.Sorted(maps.Keys(counterparts)) {
		for name := range strings.FieldsSeq(counterparts[cue]) {
			m[name] = append(m[name], cue)
		}
	}
	return m
})

// cuesOfName gives the cues that every node of a kind has. A SPELL line and a life total share their names with other nodes.
func cuesOfName(op def.Op) []string {
	if op == def.OpSpellAbility || op == def.OpLife || op == def.OpTokenOf {
		return nil
	}
	return saidBy()[def.Specs[op].Name]
}
