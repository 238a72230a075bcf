package def

import "slices"

// Designation is a marker that a permanent or a player can have. It is no ability, and no part of what is copied.
type Designation uint8

// The designations.
const (
	Monstrous Designation = iota
	Renowned
	Solved
	Level
	IsPrepared
	LeftUnlocked
	RightUnlocked
	Harnessed
	Suspected
	Goaded
	RingBearer
	Monarch
	Initiative
	CitysBlessing
	Speed
	Tempted
	Room
	DungeonsCompleted
	Companion
	Foretold
	AlphaSector
	BetaSector
	GammaSector
	DesignationLimit
)

// DesignationSpec says how a designation behaves. The abilities that come with one are the Rules of its name.
type DesignationSpec struct {
	Name     string
	On       Things
	Most     int32 // if it comes with a number, the greatest
	Sole     bool  // one who gets it takes it from whoever had it
	Personal bool  // each player gives their own
	Renews   bool  // getting it is an event even for one who has it
}

// Designations describes each Designation.
var Designations = [DesignationLimit]DesignationSpec{
	Monstrous:         {Name: "monstrous", On: Permanents},          // CR 701.37b
	Renowned:          {Name: "renowned", On: Permanents},           // CR 702.112b
	Solved:            {Name: "solved", On: Permanents},             // CR 719.3b
	Level:             {Name: "level", On: Permanents, Most: 99},    // CR 716.2b
	IsPrepared:        {Name: "prepared", On: Permanents},           // CR 722.3a
	LeftUnlocked:      {Name: "left-half-unlocked", On: Permanents}, // CR 709.5c
	RightUnlocked:     {Name: "right-half-unlocked", On: Permanents},
	Harnessed:         {Name: "harnessed", On: Permanents},                                             // CR 701.64b
	Suspected:         {Name: "suspected", On: Permanents},                                             // CR 701.60b
	Goaded:            {Name: "goaded", On: Permanents, Personal: true},                                // CR 701.15b
	RingBearer:        {Name: "ring-bearer", On: Permanents, Personal: true, Sole: true, Renews: true}, // CR 701.54b
	Monarch:           {Name: "monarch", On: People, Sole: true},                                       // CR 725.1
	Initiative:        {Name: "initiative", On: People, Sole: true, Renews: true},                      // CR 726.1, CR 726.5
	CitysBlessing:     {Name: "citys-blessing", On: People},                                            // CR 702.131c
	Speed:             {Name: "speed", On: People, Most: 4},                                            // CR 702.179b
	Tempted:           {Name: "tempted", On: People, Most: 1_000_000},                                  // CR 701.54c
	Room:              {Name: "room", On: People, Most: 1_000_000, Renews: true},                       // CR 309.4
	DungeonsCompleted: {Name: "dungeons-completed", On: People, Most: 1_000_000},                       // CR 309.7
	Companion:         {Name: "companion", On: Cards},                                                  // CR 702.139a
	Foretold:          {Name: "foretold", On: Cards},                                                   // CR 702.143c
	AlphaSector:       {Name: "alpha-sector", On: Permanents},                                          // CR 702.158b
	BetaSector:        {Name: "beta-sector", On: Permanents},
	GammaSector:       {Name: "gamma-sector", On: Permanents},
}

func (d Designation) String() string { return Designations[d].Name }

// Spec says how d behaves.
func (d Designation) Spec() *DesignationSpec { return &Designations[d] }

// DesignationNamed is the inverse of String.
func DesignationNamed(name string) (Designation, bool) {
	i := slices.IndexFunc(Designations[:], func(spec DesignationSpec) bool { return spec.Name == name })
	return Designation(max(i, 0)), i >= 0
}

// IsSector reports whether it is one of those that space sculptor brings (CR 702.158b).
func (d Designation) IsSector() bool { return AlphaSector <= d && d <= GammaSector }

// DesignationSet has bit n for Designation n.
type DesignationSet uint32

// Has reports whether d is in the set.
func (s DesignationSet) Has(d Designation) bool { return s&(1<<d) != 0 }

// Rules holds the abilities that the rules themselves supply, by the name of the designation or counter that brings them.
// It is filled only while packages are initialized.
var Rules = map[string]*Macro{}
