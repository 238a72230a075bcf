package def

// Deed is a keyword action, or the use of a keyword ability, that cards can watch for.
type Deed uint8

// The deeds.
const (
	DeedAirbend Deed = iota
	DeedAmass
	DeedBlight
	DeedChampion
	DeedClash
	DeedCompleteDungeon
	DeedCrime
	DeedConnive
	DeedCycle
	DeedDiscover
	DeedManifestDread
	DeedEarthbend
	DeedExert
	DeedFirebend
	DeedWaterbend
	DeedForage
	DeedCollectEvidence
	DeedGiveGift
	DeedExplore
	DeedExpend
	DeedLoseFlip
	DeedWinFlip
	DeedRingTempts
	DeedRollDie
	DeedVenture
	DeedVote
	DeedInvestigate
	DeedProliferate
	DeedScry
	DeedSearch
	DeedShuffle
	DeedSurveil
	DeedLimitedAction
	DeedDrawSeveral
	DeedLimit
)

// DeedSpec says what cards can do with a deed. One that `perform` raises can be stopped or replaced; of one that the
// engine raises only afterwards, that can't be said.
type DeedSpec struct {
	Name string
	Uses Uses
}

// Deeds describes each Deed. It lists only what some macro or the engine raises.
var Deeds = [DeedLimit]DeedSpec{
	DeedAirbend:         {"airbend", toWatch},
	DeedAmass:           {"amass", toWatch},
	DeedBlight:          {"blight", toWatch},
	DeedChampion:        {"champion", toWatch},
	DeedClash:           {"clash", toWatch},
	DeedCompleteDungeon: {"complete-dungeon", toWatch},
	DeedCrime:           {"commit-crime", toWatch},
	DeedConnive:         {"connive", toChange},
	DeedEarthbend:       {"earthbend", toWatch},
	DeedFirebend:        {"firebend", toWatch},
	DeedWaterbend:       {"waterbend", toWatch},
	DeedForage:          {"forage", toWatch},
	DeedCollectEvidence: {"collect-evidence", toWatch},
	DeedGiveGift:        {"give-gift", toWatch},
	DeedExplore:         {"explore", toChange},
	DeedExpend:          {"expend", toWatch | ToSum},
	DeedLoseFlip:        {"lose-flip", toWatch},
	DeedWinFlip:         {"win-flip", toWatch},
	DeedRingTempts:      {"ring-tempts", toWatch},
	DeedRollDie:         {"roll-die", toWatch},
	DeedVenture:         {"venture", toWatch},
	DeedVote:            {"finish-voting", toWatch},
	DeedInvestigate:     {"investigate", toWatch},
	DeedProliferate:     {"proliferate", toChange | ToSum | ToResize},
	DeedScry:            {"scry", toWatch | ToSum},
	DeedSearch:          {"search", toWatch | ToForbid},
	DeedShuffle:         {"shuffle", toWatch},
	DeedSurveil:         {"surveil", toWatch | ToSum},
	DeedLimitedAction:   {"limited-action", toWatch}, // what may be done only once each turn (CR 603.2h)
	DeedDrawSeveral:     {"draw-several", ToReplace}, // a whole instruction to draw two or more cards (CR 121.2a)
	DeedCycle:           {"cycle", toWatch},
	DeedExert:           {"exert", toWatch},
	DeedDiscover:        {"discover", toWatch},
	DeedManifestDread:   {"manifest-dread", toWatch},
}

func (d Deed) String() string { return Deeds[d].Name }

// WatchesOwnCycling reports whether an ability triggers when its own card is cycled or discarded, and so works in every zone (CR 702.29c).
func (n *Node) WatchesOwnCycling() (found bool) {
	if n.Op == OpTriggered {
		n.Arg(RoleEvent).Walk(func(event *Node) {
			what, deed := event.Arg(RoleWhat), event.Arg(RoleWord)
			discarded := event.Op == OpDiscards || event.Op == OpPerforms && deed != nil && Deed(deed.N) == DeedCycle
			found = found || discarded && what != nil && what.Op == OpThis
		})
	}
	return found
}
