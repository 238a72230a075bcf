package cards

import (
	_ "embed" // the list of evidence
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"sync"
)

// A Witness is something that has played a compiled card without a fault. It makes the card UNPROVEN, and never live.
type Witness string

// The witnesses, as the list spells them.
const (
	ProbeOfTwo  Witness = "probe-2" // every ability has run in the probe, with two players
	ProbeOfFour Witness = "probe-4"
	XMage       Witness = "xmage" // it has agreed with every scenario that was generated for the card
)

func (w Witness) says() string {
	return map[Witness]string{ProbeOfTwo: "every ability ran in the probe with two players", ProbeOfFour: "every ability ran in the probe with four players",
		XMage: "XMage agrees with its generated scenarios"}[w]
}

// Evidence is the witnesses of compiled blocks. Each line of its text is a name, a checksum of the block, and its witnesses,
// so a block that changes has none.
type Evidence map[witnessed][]Witness

type witnessed struct{ name, sum string }

func witnessedOf(e *Entry) witnessed {
	return witnessed{e.Name, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.TrimSpace(e.Source))))}
}

// EvidenceFile is where the shipped Evidence is kept, in the cards folder.
const EvidenceFile = "evidence.tsv"

//go:embed evidence.tsv
var evidenceText string

var shippedEvidence = sync.OnceValue(func() Evidence { return ParseEvidence(evidenceText) })

// ParseEvidence reads what Format has written.
func ParseEvidence(text string) Evidence {
	evidence := Evidence{}
	for line := range strings.Lines(text) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) > 2 {
			for _, w := range fields[2:] {
				evidence.add(witnessed{fields[0], fields[1]}, Witness(w))
			}
		}
	}
	return evidence
}

// Of lists the witnesses of a block.
func (ev Evidence) Of(e *Entry) []Witness { return ev[witnessedOf(e)] }

// Add notes a witness of a block.
func (ev Evidence) Add(e *Entry, w Witness) { ev.add(witnessedOf(e), w) }

func (ev Evidence) add(block witnessed, w Witness) {
	if at, known := slices.BinarySearch(ev[block], w); !known && w.says() != "" {
		ev[block] = slices.Insert(ev[block], at, w)
	}
}

// Format writes what is known of these blocks, and leaves out the rest.
func (ev Evidence) Format(entries []*Entry) string {
	lines := map[string]bool{}
	for _, e := range entries {
		block := witnessedOf(e)
		line := block.name + "\t" + block.sum
		for _, w := range ev[block] {
			line += "\t" + string(w)
		}
		if len(ev[block]) > 0 {
			lines[line+"\n"] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(lines)), "")
}

// Evidence says where a shipped compiled block has run, or is empty.
func (e *Entry) Evidence() string {
	if e.Set == nil || !e.Set.IsCompiled() {
		return ""
	}
	var said []string
	for _, w := range shippedEvidence().Of(e) {
		said = append(said, w.says())
	}
	return strings.Join(said, "; ")
}
