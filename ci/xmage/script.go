package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// A script is one test.
type script struct {
	ID         string              `json:"id"`
	Players    int                 `json:"players"`
	Format     string              `json:"format"`
	Life       int32               `json:"life"`
	Range      string              `json:"range"`
	Decks      map[string]string   `json:"decks"`
	Sideboards map[string][]string `json:"sideboards"`
	Strict     bool                `json:"strict"`
	Cards      []string            `json:"cards"`
	Calls      []call              `json:"calls"`
}

// A call is one line of a script. Its verb's shape says which fields it fills; a null leaves one zero.
type call struct {
	verb, written    string
	known            bool
	turn             int32
	step             def.Step
	player, other    string
	name, target     string
	onStack, clause  string
	word, subtype    string
	n                int32
	power, toughness int32
	is, tapped       bool
}

// shapes lists the arguments of each call that is no assertion. T stands for turn, step and player.
var shapes = map[string]string{
	"addCard": "word player name n tapped", "setLife": "player n", "removeAllCardsFromLibrary": "player", "skipInitShuffling": "",
	"disableManaAutoPayment": "player", "setStopAt": "turn step", "execute": "",
	"castSpell": "T name target onStack clause", "activateAbility": "T name target onStack clause", "activateManaAbility": "T name",
	"playLand": "T name", "waitStackResolved": "T n", "addCounters": "T name word n", "concede": "T",
	"attack": "turn player name target", "block": "turn player name target",
	"setFlipCoinResult": "player is", "setDieRollResult": "player n",
	"setChoice": "player name", "addTarget": "player name", "addTargetAmount": "player name n", "setModeChoice": "player name",
}

var steps = []string{"UNTAP", "UPKEEP", "DRAW", "PRECOMBAT_MAIN", "BEGIN_COMBAT", "DECLARE_ATTACKERS", "DECLARE_BLOCKERS",
	"FIRST_COMBAT_DAMAGE", "COMBAT_DAMAGE", "END_COMBAT", "POSTCOMBAT_MAIN", "END_TURN", "CLEANUP"}

func shapeOf(verb string) (fields []string, known bool) {
	shape, known := shapes[verb]
	if a, ok := assertions[verb]; ok {
		shape, known = a.shape, true
	}
	return strings.Fields(strings.Replace(shape, "T", "turn step player", 1)), known
}

// UnmarshalJSON reads a call. One with a verb that has no shape here is kept, and makes its script unsupported.
func (c *call) UnmarshalJSON(data []byte) error {
	var args []json.RawMessage
	if err := json.Unmarshal(data, &args); err != nil || len(args) == 0 || json.Unmarshal(args[0], &c.verb) != nil {
		return fmt.Errorf("%s is no call", data)
	}
	fields, known := shapeOf(c.verb)
	if c.written, c.known = string(data), known; !known {
		return nil
	}
	if len(fields) != len(args)-1 {
		return fmt.Errorf("%s: %s takes %d arguments", data, c.verb, len(fields))
	}
	step, names := steps[0], []string(nil)
	places := map[string]any{"turn": &c.turn, "step": &step, "player": &c.player, "other": &c.other, "name": &c.name, "target": &c.target,
		"onStack": &c.onStack, "clause": &c.clause, "word": &c.word, "subtype": &c.subtype, "n": &c.n, "power": &c.power,
		"toughness": &c.toughness, "is": &c.is, "tapped": &c.tapped, "names": &names}
	for i, field := range fields {
		if err := json.Unmarshal(args[i+1], places[field]); err != nil {
			return fmt.Errorf("%s: %w", data, err)
		}
	}
	if !slices.Contains(steps, step) {
		return fmt.Errorf("%s: %q is no step", data, step)
	}
	if c.step = def.Step(slices.Index(steps, step)); slices.Contains(fields, "names") {
		c.name, c.step = strings.Join(names, "^"), def.StepDeclareAttackers
		if c.verb == "checkBlockers" {
			c.step = def.StepDeclareBlockers
		}
	}
	return nil
}

// readScripts reads a file with one script on each line, plain or gzipped.
func readScripts(path string) ([]*script, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		if data, err = io.ReadAll(unzipped); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	var scripts []*script
	lines := bufio.NewScanner(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	lines.Buffer(nil, len(data)+1)
	for number := 1; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		s := new(script)
		if err := json.Unmarshal(lines.Bytes(), s); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if s.ID == "" || s.Players < 2 || s.Players > len(letters) {
			return nil, fmt.Errorf("%s:%d: a script needs an id, and from 2 to %d players", path, number, len(letters))
		}
		for _, c := range s.Calls {
			if seated := letters[:s.Players]; len(c.player) > 1 || len(c.other) > 1 || !strings.Contains(seated, c.player) || !strings.Contains(seated, c.other) {
				return nil, fmt.Errorf("%s:%d: %s names a player who isn't there", path, number, c.written)
			}
		}
		scripts = append(scripts, s)
	}
	if len(scripts) == 0 {
		return nil, fmt.Errorf("%s holds no script", path)
	}
	return scripts, lines.Err()
}
