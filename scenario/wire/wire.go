// Package wire is the protocol by which another engine plays scenarios: its messages, each of which is one line of JSON,
// and the client that runs an adapter. It knows nothing of any engine, and judges nothing.
package wire

import _ "embed"

// Format names this version of the protocol.
const Format = "manaproof-adapter/1"

// Schema is the JSON Schema of every message. The comments of this package's types are its descriptions.
//
//go:embed adapter.schema.json
var Schema string

// Hello is the first line that an adapter writes.
type Hello struct {
	Format  string   `json:"format" enum:"format"`
	Engine  string   `json:"engine"`           // the engine's name
	Version string   `json:"version,omitzero"` // the engine's version
	Can     []string `json:"can"`              // its capabilities; it is sent no scenario that needs another
}

// Scenario is one game for an adapter to play. It holds no expected value.
type Scenario struct {
	ID       string   `json:"id"` // which the reply repeats
	Name     string   `json:"name"`
	Needs    []string `json:"needs"`             // the capabilities that it takes
	Keywords []string `json:"keywords,omitzero"` // those that a check asks about; a board may leave others out
	Fixtures []string `json:"fixtures,omitzero"` // the blocks of cards that exist for this scenario alone
	Position Board    `json:"position"`          // at the first priority of a step; from the untap step, play goes on to the upkeep
	Seed     uint64   `json:"seed,omitzero"`
	Picks    []int    `json:"picks,omitzero"`   // the ids of the next cards that are picked at random
	Chances  []Chance `json:"chances,omitzero"` // how the next coins and dice fall
	Answers  []Answer `json:"answers,omitzero"` // one queue for each player and reason
	Steps    []Step   `json:"steps"`
}

// Chance is a coin flip or a die roll. One of its keys is set.
type Chance struct {
	Won  *bool `json:"won,omitzero"`
	Roll int32 `json:"roll,omitzero"`
}

// Answer is a queued answer to one whole decision.
type Answer struct {
	Player string `json:"player"`
	Reason string `json:"reason" enum:"reason"`
	With   []Item `json:"with"`
}

// Step is an action, an answer, a stretch of play, or a checkpoint.
type Step struct {
	Do      string   `json:"do" enum:"verb"`
	Text    string   `json:"text,omitzero"` // as it was written, for messages; a checkpoint has none
	Player  string   `json:"player,omitzero"`
	Object  *Item    `json:"object,omitzero"`               // what is cast, activated, played and so on
	To      *Item    `json:"to,omitzero"`                   // equip: the creature
	With    []Item   `json:"with,omitzero"`                 // answer: the answer; crew and saddle: the creatures
	Reason  string   `json:"reason,omitzero" enum:"reason"` // answer and observe: of the question
	Mana    string   `json:"mana,omitzero"`                 // tap: what it makes, such as {C}{C}
	Step    string   `json:"step,omitzero" enum:"step"`     // advance: the player's next such step
	Turn    int32    `json:"turn,omitzero"`                 // advance-to-turn
	Keyword *Way     `json:"keyword,omitzero"`              // use and turn-face-up: whose ability or special action it is
	Free    bool     `json:"free,omitzero"`                 // without paying its mana cost
	Using   []Way    `json:"using,omitzero"`                // the alternative and optional costs; no other is paid
	X       *int32   `json:"x,omitzero"`
	Modes   []int32  `json:"modes,omitzero"`    // counted from 1
	Targets [][]Item `json:"targets,omitzero"`  // they fill the slots in printed order, and each list starts a new slot
	PayWith []Item   `json:"pay_with,omitzero"` // these and the pool pay, and nothing else does
	Life    *int32   `json:"life,omitzero"`     // paid for Phyrexian symbols
	Groups  []Group  `json:"groups,omitzero"`   // attack and block: the whole declaration, which may be empty
	Action  *Step    `json:"action,omitzero"`   // try: what to try, leaving the game as it was
	Waiting bool     `json:"waiting,omitzero"`  // observe: the checks are about the question that waits
	Bind    []Alias  `json:"bind,omitzero"`     // observe: aliases that later steps use
}

// Group is creatures that attack or block alike.
type Group struct {
	Creatures []Item `json:"creatures"`
	Against   *Item  `json:"against,omitzero"` // the attacker that they block, or whom they attack if not the only opponent
	Band      bool   `json:"band,omitzero"`
}

// Alias names the first object that fits and has no alias from the same step.
type Alias struct {
	Alias  string `json:"alias"`
	Object Item   `json:"object"`
}

// Way is a way to cast a spell, or the keyword of an ability. One of keyword, own and source is set.
type Way struct {
	Keyword string `json:"keyword,omitzero"`
	Own     string `json:"own,omitzero" enum:"own"` // a cost of the card's own; permission is that of manifest or cloak
	Source  *Item  `json:"source,omitzero"`         // the object that offers it
	Cost    string `json:"cost,omitzero"`           // tells two of one keyword apart
	Variant string `json:"variant,omitzero"`        // of typecycling, the words before "cycling"
	Times   int32  `json:"times,omitzero"`
}

// Item is an object, a player, a number or a word. An object must fit every key that is set.
type Item struct {
	ID      int    `json:"id,omitzero"`
	Alias   string `json:"alias,omitzero"`
	Name    string `json:"name,omitzero"`  // of a card or a face, or of a token with or without " Token"
	Token   bool   `json:"token,omitzero"` // only a token fits
	Whose   string `json:"whose,omitzero"` // its controller, or its owner outside the battlefield and the stack
	Zone    string `json:"zone,omitzero" enum:"zone"`
	Tapped  *bool  `json:"tapped,omitzero"`
	Ability int    `json:"ability,omitzero"` // the object's activated or triggered ability, counted from 1 in printed order
	Player  string `json:"player,omitzero"`
	Number  *int32 `json:"number,omitzero"`
	Word    string `json:"word,omitzero"`  // such as yes, red, a type, a card's name or "any order"
	Share   *int32 `json:"share,omitzero"` // what this object or player gets of a division
}

// Reply is what came of a scenario.
type Reply struct {
	ID          string       `json:"id"`
	Checkpoints []Checkpoint `json:"checkpoints,omitzero"` // one for each observe and try before the ending, in order
	Ending      Ending       `json:"ending"`
}

// Checkpoint is the game at an observe or a try.
type Checkpoint struct {
	Step  int    `json:"step"` // its index among the steps, from 0
	Board Board  `json:"board"`
	Trial *Trial `json:"trial,omitzero"` // for a try
}

// Trial says whether there is a way to take an action.
type Trial struct {
	Allowed *bool    `json:"allowed"`
	Causes  []string `json:"causes,omitzero" enum:"cause"` // of a refusal, if they are known; mana says that nothing else is lacking
	Why     string   `json:"why,omitzero"`
}

// Ending is why play stopped.
type Ending struct {
	Kind  string   `json:"kind" enum:"ending"`
	Step  int      `json:"step,omitzero"` // the index of the step that it stopped at, or their number once all are taken
	Why   string   `json:"why,omitzero"`
	Board *Board   `json:"board,omitzero"` // for the message
	Log   []string `json:"log,omitzero"`   // the last events, for the message
}

// The kinds of Ending.
const (
	Finished     = "finished"     // every step was taken, and every answer used
	Refused      = "refused"      // the engine doesn't allow an action or an answer
	Unscripted   = "unscripted"   // a question has no answer, or an answer no question
	Unsupported  = "unsupported"  // it lacks a card, or can't set up the position or take a step
	Incomparable = "incomparable" // it asks a question in another shape
	Broken       = "error"        // the engine itself failed
)

// The verbs of the steps that are checkpoints.
const (
	Observe = "observe"
	Try     = "try"
)

// ExactQuestions is the capability of an engine that asks just the questions that the language describes.
const ExactQuestions = "exact-questions"

// Causes lists what a Trial may give as one.
var Causes = []string{"timing", "cost", "target", "restriction", ManaAlone}

// ManaAlone is the cause of a refusal for which nothing but mana is lacking.
const ManaAlone = "mana"

// Endings lists the kinds of Ending.
var Endings = []string{Finished, Refused, Unscripted, Unsupported, Incomparable, Broken}
