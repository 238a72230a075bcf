package scenario

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

func TestPathsAsPeopleTypeThem(t *testing.T) {
	dir := t.TempDir()
	const content = "Feature: F\nScenario: One\n  Then Alice has 20 life\nScenario: Two\n  Then Bob has 20 life\n"
	for _, name := range []string{"features/rules/Combat.feature", "features/rules/layers.feature"} {
		if err := atomicfile.WriteFile(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(dir)
	const second = "features/rules/Combat.feature:4"
	whole := filepath.Join(dir, "features", "rules", "Combat.feature:5")
	want := map[string]string{
		whole:                                second,
		"features/rules/Combat.feature:5:3:": second,
		"Features/RULES/combat.feature:5":    second,
		"features/rules/c*.feature":          "features/rules/Combat.feature:2 " + second,
		"features/rules/*.feature:4":         second + " features/rules/layers.feature:4",
		"layers":                             "layers: no such file or folder\n  Did you mean features/rules/layers.feature?",
		"features/rules/combta.feature":      "features/rules/combta.feature: no such file or folder\n  Did you mean features/rules/Combat.feature?",
		"Giant Growth":                       "Giant Growth: no such file or folder\n  This takes a path. `manaproof test` also selects scenarios by --name and by --card.",
	}
	if drive := filepath.VolumeName(dir); runtime.GOOS == "windows" && len(drive) == 2 {
		want[strings.ToUpper(whole)], want[whole[2:]], want[drive+`features\rules\Combat.feature:5`] = second, second, second
		if got := Open(".").Spell(`\\host\share\a\..\b.feature`); got != `\\host\share/b.feature` {
			t.Errorf("a network path becomes %s", got)
		}
	}
	for typed, want := range want {
		suite, err := Load(Open("."), Selection{Paths: []string{typed}})
		got := fmt.Sprint(err)
		if err == nil {
			var places []string
			for _, c := range suite.Cases {
				places = append(places, c.Place())
			}
			got = strings.Join(places, " ")
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}

func TestShellWord(t *testing.T) {
	for _, c := range []struct{ word, unix, windows string }{
		{"features/a.feature:3", "features/a.feature:3", "features/a.feature:3"},
		{"Gaea's Liege", `'Gaea'\''s Liege'`, `"Gaea's Liege"`},
		{`my cards\`, `'my cards\'`, `"my cards\\"`},
		{"a,b", "a,b", `"a,b"`},
		{"it's $5", `'it'\''s $5'`, `'it''s $5'`},
	} {
		if unix, windows := shellWord(c.word, false), shellWord(c.word, true); unix != c.unix || windows != c.windows {
			t.Errorf("%s becomes %s, and on Windows %s", c.word, unix, windows)
		}
	}
}
