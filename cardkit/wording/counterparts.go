package wording

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/manaproof/manaproof/engine/def"
)

// counterparts gives, for each cue, the nodes that say it and the flags (marked +) and optional
// arguments (marked .) that do; the first is the usual one. Each node and flag also says its own name. The cues that
// depend on how a node is used are in tree.go.
var counterparts = map[string]string{
	"up to":            ".up-to",
	"additional cost":  ".extra-cost optional-cost extra-cost",
	"rather than":      "alternative-cost may-play.cost",
	"as though flash":  "as-though-flash +instant-speed",
	"each mode":        "mode-count",
	"additional phase": "extra-steps",
	"kicked":           "paid times-paid",
	"activate only":    "activated.only-if .per-turn",
	"cast only":        "spell-ability.only-if",
	"only once":        ".per-turn",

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
	"divided":      "share divide-down divide-up .divide",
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

	"if":                   "if while either where instead first reroute change-amount extra-trigger prevent unless destroy +lands-pay .if .when .only-if",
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
	"only":                 "! +unblock +lands-pay .only-if activated.by",
	"unless":               "unless if while may-pay",
	"can't be regenerated": "+no-regeneration regenerates",
	"can't be blocked":     "cant-be-blocked",
	"can't block":          "cant-block",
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
	"mana value":           "mana-value .total-mana-value",
	"power and toughness":  "base-pt switch-pt",
	"power":                "power .total-power",
	"toughness":            "toughness",
	"or less":              "<= < >= >",
	"or more":              ">= > <= <",
	"any color":            "add-any-color +any-mana",
	"colorless":            "colorless",
	"named":                "named",
	"X":                    "X",
	"{X}":                  "cost-generic costs-less costs-more",
	"{Q}":                  "cost-{Q}",
	"{T}":                  "cost-{T}",
	"{E}":                  "get-energy cost-energy",

	"untap step":    "+in-untap-step untap-limit",
	"combat damage": "+combat assigns-damage",
	"graveyard":     "above mill destroy discards",
	"hand":          "discard discard-cards cost-discard hand-size",
	"library":       "top reveal-until shuffle-in shuffle",
	"exile":         "cost-exile",

	"gain life":     "gain-life gains-life",
	"lose life":     "lose-life loses-life",
	"pay life":      "cost-life",
	"lose the game": "lose-game loses-game",
	"win the game":  "win-game wins-game",
	"destroy":       "destroy",
	"draw":          "draw draws",
	"discard":       "discard discard-cards discards cost-discard",
	"sacrifice":     "sacrifice sacrificed cost-sacrifice",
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
	"attach":        "attach move.attached-to",
	"add":           "add-mana add-any-color add-produced-mana empty-pool",
	"tap":           "tap cost-tap",
	"untap":         "untap",
	"tapped":        "tapped +tapped tap untapped",
	"untapped":      "untapped tapped untapped-lands-at-turn-start cost-tap",
	"attacking":     "attacking must-block block-by-piles",
	"unblocked":     "unblocked +unblock",
	"enters":        "enters as-enters",
	"dies":          "dies",
	"leaves":        "leaves",
	"attacks":       "attacks must-attack",
	"blocks":        "blocks must-block make-block block-by-piles",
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

	"this way":          "destroy.as sacrifice.as move.as mill.as discard.as discard-cards.as damage.as became that-much reveal-until pay-any empty-pool search shuffle.except",
	"is dealt":          "dealt-damage",
	"this":              "grantor +keeps-aura",
	"that object":       "that-object that-source that-player attached it change-amount",
	"that player":       "that-player controller-of owner-of active-player defending-player block-by-piles it",
	"activated ability": "ability-of",
	"at":                "beginning-of",
	"if not":            "if unless .else",
	"intervening if":    "triggered.if delayed.if",
	"later":             "during-next delayed",
	"shield":            ".next",
	"skip":              "instead",
	"one of":            "one-of",
	"choose":            "choose choose-number choose-trait choose-basic-land-type choose-name one-of block-by-piles repeat-counter",
	"piles":             "block-by-piles +any-number",
	"card name":         "choose-name",
	"who may activate":  "activated.by",
	"x only":            ".x-only",
	"mana only":         ".only-for",
	"their control":     "move.under",
	"you own":           "owned-by in",
	"continuously":      "held-since-turn-began",
	"fought":            "attacked-or-blocked",
	"one or more":       "+one-or-more gets-counters creates-tokens .total-mana-value",
	"that much":         "that-much count pay-any",
	"nth":               "times",
	"plus":              "+",
	"minus":             "-",
	"life total":        "life",
	"mana cost":         "cost-mana-cost-of no-mana-cost payable-by-spent-mana",
	"mana ability":      "has-mana-ability activate-mana-abilities +lands-pay",
	"produced mana":     "add-produced-mana",
	"unspent mana":      "empty-pool",
	"spend":             "spend-as",
	"as though":         "ignore-defender attack-as-hasty spend-as renew-exhaust",
	"alone":             "cant-attack-alone",
	"at most total":     ".at-most-total",
	"doesn't copy":      "keep-color",
	"color word":        "change-color-word",
	"change text":       "change-color-word change-land-word",
	"its targets":       "targets-of",
	"face up":           "turn-face-up",
	"from combat":       "remove-from-combat",
	"saddled":           "saddles become-saddled",
	"at once":           "together",
	"assigns":           "assigns-damage",
	"would deal":        "deals-damage dealt-damage",
	"damage event":      "deals-damage",
	"dealt":             "dealt-damage deals-damage damage.as",
	"noncombat damage":  "+noncombat",
	"another counter":   "repeat-counter",
	"remove counters":   "cost-remove-counters loses-counters",
	"put counters":      "gets-counters change-amount",
	"to hand":           "cost-return",
	"lose abilities":    "lose-all-abilities",
	"switch":            "switch-pt",
	"becomes":           "add-types set-types set-colors base-pt become-copy became +unblock",
	"becomes blocked":   "+unblock",
	"blocking":          "+unblock",
	"cast":              "casts may-play play",
	"play":              "plays-land extra-lands may-play",
	"activate":          "activates",
	"resolves":          "resolving became",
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
	"to hand": "`move ..., hand`", "to battlefield": "`move ..., battlefield`", "to library": "`move ..., library`",
	"to graveyard": "`move ..., graveyard`", "exile": "`move ..., exile`", "put into graveyard": "`moves(..., to: graveyard)`",
	"this deals": "`damage this, ...`", "intervening if": "`if:` on the trigger", "if not": "`else`", "at": "`beginning-of`",
}

// advice says what to write for a cue.
func advice(cue string) string {
	what, ok := described[cue]
	usual, _, _ := strings.Cut(counterparts[cue], " ")
	word := strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(cue, " counter"), " step"), " ", "-")
	trait, negated := strings.CutPrefix(cue, "non")
	_, isTrait := traitOf(cue)
	switch paid, isCost := strings.CutPrefix(cue, "cost "); {
	case ok:
	case isCost:
		what = "`" + paid + "` among the costs"
	case isNode()[word]:
		what = "`" + word + "`"
	case usual != "":
		what = "`" + strings.TrimPrefix(usual[strings.IndexAny(usual, "+.")+1:], "cost-") + "`"
	case negated:
		what = "`!" + strings.TrimPrefix(trait, "-") + "`"
	case isTrait || isKeyword(cue) || word != cue && cue != unread || !unicode.IsLower([]rune(cue)[0]):
		what = "`" + word + "`"
	default:
		return "No node says that, so the card may be one that can't be written yet."
	}
	return "Write " + what + "."
}

// isNode holds the name of each node and flag.
var isNode = sync.OnceValue(func() map[string]bool {
	names := wordSet(strings.Join(def.FlagsNames[:], " "))
	for op := range def.Specs {
		names[def.Specs[op].Name] = true
	}
	return names
})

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
