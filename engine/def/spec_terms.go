package def

// Things is a set of the sorts of thing that a selector can denote.
type Things uint8

// The values of Things.
const (
	People     Things = 1 << iota // players
	Permanents                    // also while they enter
	Spells                        // and abilities on the stack
	Cards                         // in the other zones

	Objects  = Permanents | Spells | Cards
	Anything = People | Objects
)

// Range is how a selector finds its members.
type Range uint8

// The values of Range.
const (
	Describes Range = iota + 1 // it tests what something else finds, or else the battlefield
	Searches                   // it goes through a zone
	Names                      // it knows its members
	Combines                   // its terms decide
)

// Uses is a set of the things that can be done with an event.
type Uses uint16

// The values of Uses.
const (
	ToTrigger Uses = 1 << iota
	ToDelay        // to trigger a delayed ability, or another trigger once more
	ToRecall
	ToSum // to add up its amounts in this turn
	ToForbid
	ToReplace
	ToPrecede
	ToReroute
	ToResize
	ToPrevent
	ToRemake // to change which tokens are created

	toWatch  = ToTrigger | ToDelay | ToRecall
	toChange = toWatch | ToForbid | ToReplace | ToPrecede
)

// Asking is whether, and how, an effect has players decide something.
type Asking uint8

// The values of Asking.
const (
	AsksNothing    Asking = iota + 1
	AsksThenActs          // all of its players choose, and then all happens at once (CR 101.4)
	AsksInTurn            // each of its players carries it out in turn
	AsksForAChoice        // as AsksInTurn, and all that it does is to put the choice in a variable
	Directs               // it only says which other effects are followed
)

// Places is a set of the blocks in which an effect or a change works.
type Places uint8

// The values of Places.
const (
	OnResolution Places = 1 << iota // in what a spell or an ability does as it resolves from the stack
	OffTheStack                     // in a replacement effect, a mana ability or a special action
	InTogether
	InAffect
	InDefines
	InCopy // among the exceptions to a copy

	inAnyBlock = OnResolution | OffTheStack
	anywhere   = inAnyBlock | InTogether
)

// Sort is how the engine comes to apply a static.
type Sort uint8

// The values of Sort.
const (
	Layered   Sort = iota + 1 // through the layers of CR 613
	Guarding                  // it holds other statics
	TurnRule                  // it is consulted by a turn-based action
	PlayRule                  // it bears on casting, activating, paying or seeing
	Pricing                   // as PlayRule, in working out a total cost
	Replacing                 // it is a replacement or prevention effect
)

// NoEvents is what a Spec says of an effect that proposes none.
const NoEvents = EventKinds(1) << EvNone

func kinds(list ...EventKind) (set EventKinds) {
	for _, k := range list {
		set |= k.Set()
	}
	return set
}
