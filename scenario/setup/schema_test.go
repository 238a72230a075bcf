package setup_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// validator judges YAML by the Schema, as an editor does.
func validator(t *testing.T) func(content string) error {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(setup.Schema))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("setup.schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("setup.schema.json")
	return func(content string) error {
		var value any
		if err := yaml.Unmarshal([]byte(content), &value); err != nil {
			return err
		}
		return compiled.Validate(value)
	}
}

// shippedSetups returns the files and doc strings of the shipped features that are setups, by their places.
func shippedSetups(t *testing.T) map[string]string {
	setups, features := map[string]string{}, os.DirFS("../../features")
	err := fs.WalkDir(features, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".yaml" && path.Ext(name) != ".feature" {
			return err
		}
		content, err := text.ReadFS(features, name, text.MaxSize)
		if path.Ext(name) == ".yaml" {
			setups[name] = content
		}
		if err != nil || !strings.Contains(content, "the position") {
			return err
		}
		file, err := feature.Parse(name, content)
		if err != nil {
			return err
		}
		for _, sc := range file.Scenarios {
			for _, step := range sc.Steps {
				if command, _ := lang.Parse(step.Kind, step.Text); command.Op == lang.SetPosition || command.Op == lang.PositionIs {
					setups[fmt.Sprint(name, ":", step.Line)] = step.Doc.Text
				}
			}
		}
		return nil
	})
	if err != nil || len(setups) < 5 {
		t.Fatalf("%d setups: %v", len(setups), err)
	}
	return setups
}

func TestTheSchemaAcceptsEveryShippedSetup(t *testing.T) {
	validate, setups := validator(t), shippedSetups(t)
	setups["the manual"] = setup.ManualSetup(t)
	for place, content := range setups {
		if err := validate(content); err != nil {
			t.Errorf("%s: %v", place, err)
		}
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	validate := validator(t)
	bob := func(keys string) string { return "players: {Bob: {" + keys + "}}" }
	for _, content := range []string{
		"", "# nothing yet", "players:", "script:", "players: {Bob: }", "script: {Bob: }", "script: {Bob: {may: }}", "turn:", "turn: 0", "turn: 1000000", "turn: 1000001", "turn: 2.5", "turn: x",
		"colour: red", "step: end", "step: untap", "step: cleanup", "seed: -1", "seed: 18446744073709551615", "players: {B: , C: , D: }", "players: {B: , C: , D: , E: , F: , G: , H: }",
		"variant: commander", "variant: none", "variant: brawl", bob("lost: no"), bob("lost: poison"), bob("lost: yes"), bob("command: [Forest]"), bob("commander-damage: 3"),
		"{variant: commander, players: {Bob: {command: [{card: Fog, casts: 2}], commander-damage: {Fog: 3}, hand: [{card: Forest, commander: yes}]}}}", "players: [Alice]",
		bob("life: 1000001"), bob("poison: -1"), bob("energy: 1000000"), bob("lands-played: -1"), bob("hand: "), bob("library: "), bob("hand: Forest"), bob("hand: [2 Forest]"), bob("hand: [[Forest]]"),
		bob("hand: [{card: Forest, tapped: true}]"), bob("hand: [{as: x}]"), bob("hand: [{card: Forest, count: 0}]"), bob("hand: [{card: Forest, count: 10001}]"), bob("hand: [{card: Forest, as: 1}]"),
		bob("battlefield: [{card: Forest, tapped: 3}]"), bob("battlefield: [{card: Forest, tapped: yes}]"), bob("battlefield: [{card: Forest, counters: }]"), bob("battlefield: [{card: Forest, counters: {charge: -1}}]"),
		"script: {Bob: {may: yes}}", "script: {Bob: {may: [true]}}", "script: {Bob: {priority: [pass]}}", "script: {Bob: {target: [[]]}}", "script: {Bob: {divide: [{Alice: -1}]}}",
	} {
		_, refusal := setup.ApplyText(content)
		if objection := validate(content); (objection == nil) != (refusal == nil) {
			t.Errorf("%s\nthe schema: %v\nthe loader: %v", content, objection, refusal)
		}
	}
}
