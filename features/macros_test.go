package features_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards/macros"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/proof"
)

// The scenarios of features/rules must tell each keyword's macro from every small wrong version of it.
func TestRulesScenariosKillEachMutantOfAMacro(t *testing.T) {
	prover, notes := proof.NewMacroProver(passingRules(t)), equivalents(t)
	made, killed := 0, 0
	for op := def.OpLimit; int(op) < len(def.Specs); op++ {
		spec := &def.Specs[op]
		if spec.Kind&(def.KindAbility|def.KindEffect|def.KindCost) == 0 || len(spec.Macro.Body()) == 0 {
			continue
		}
		t.Run(spec.Name, func(t *testing.T) {
			outcomes, err := prover.Play(t.Context(), op)
			if err != nil {
				t.Fatal(err)
			}
			unused := notes[op]
			for _, o := range outcomes {
				switch at := slices.Index(unused, o.ID); {
				case o.Err != nil:
					t.Errorf("%s %s: %v", spec.Name, o.ID, o.Err)
				case o.Killed:
					killed++
				case at >= 0:
					unused = slices.Delete(unused, at, at+1)
				default:
					t.Errorf("%s %s survives, at line %d: %s. To kill it, %s.", spec.Name, o.ID, o.Line, o.Change, o.Catch)
				}
			}
			if made += len(outcomes); len(unused) > 0 {
				t.Errorf("%s has EQUIVALENT notes on no mutant that is left: %s", spec.Name, strings.Join(unused, " "))
			}
		})
	}
	t.Logf("%d mutants, %d killed", made, killed)
}

func passingRules(t *testing.T) (passing []*play.Compiled) {
	t.Helper()
	suite, err := scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{Paths: []string{"features/rules"}})
	if err != nil {
		t.Fatal(err)
	}
	results, err := suite.RunDirect(t.Context(), scenario.Options{KeepCompiled: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		if r.Verdict == scenario.Passed && !slices.ContainsFunc(r.Steps, playsAtRandom) {
			passing = append(passing, r.Compiled)
		}
	}
	return passing
}

// playsAtRandom reports whether a step plays a long game, which says nothing of any one keyword.
func playsAtRandom(step play.Step) bool {
	command, err := lang.Parse(step.Kind, step.Text)
	return err == nil && command.Op == lang.PlayAtRandom
}

var noteOrHeading = regexp.MustCompile(`(?m)^# EQUIVALENT (.+?) -- \S|^(KEYWORD|ACTION|COST) (\S+)`)

// equivalents is the mutants that the notes above the macros name.
func equivalents(t *testing.T) map[def.Op][]string {
	t.Helper()
	files, err := macros.FS.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	noted := map[def.Op][]string{}
	for _, file := range files {
		content, err := macros.FS.ReadFile(file.Name())
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, line := range noteOrHeading.FindAllStringSubmatch(string(content), -1) {
			if ids = append(ids, strings.Fields(line[1])...); line[2] == "" {
				continue
			}
			kind := map[string]def.Kind{"KEYWORD": def.KindAbility, "ACTION": def.KindEffect, "COST": def.KindCost}[line[2]]
			noted[def.MacroNamed(line[3], kind)], ids = ids, nil
		}
	}
	return noted
}
