//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

// TestCompletionInRealShells types each start and a tab at a terminal, and checks the last word that the shell then reads.
func TestCompletionInRealShells(t *testing.T) {
	cases := []struct{ typed, after, want string }{
		{`promote Lightning\ Bo`, "", "Lightning Bolt"},
		{`promote "Lightning Bo`, "", "Lightning Bolt"},
		{`promote 'Lightning Bo`, "", "Lightning Bolt"},
		{`promote lightning-bo`, "", "lightning-bolt"},
		{`promote Gusth`, "", "Gustha's Scepter"},
		{`promote 'Gusth`, "", "Gustha's Scepter"},
		{`promote "Gustha's`, "", "Gustha's Scepter"},
		{`cards show Chandra,\ T`, "", "Chandra, Torch of Defiance"},
		{`cards show "Chandra, T`, "", "Chandra, Torch of Defiance"},
		{`promote Circle\ of\ Pr`, "R\t", "Circle of Protection: Red"},
		{`promote "Circle of Protection: R`, "", "Circle of Protection: Red"},
		{`test --card=Lightning\ Bo`, "", "--card=Lightning Bolt"},
		{`-C "my cards" promote Peb`, "", "Pebble Golem"},
		{`promote Terror features/co`, "", "features/combat.feature"},
		{`test features/co`, "", "features/combat.feature"},
		{`report --out fea`, "x", "features/x"},
		{`golden rev`, "", "review"},
		{`test --wat`, "", "--watch"},
	}
	for shell, s := range map[string]struct{ flag, setup string }{
		"bash": {"--norc", `((BASH_VERSINFO > 3)) || echo "<<old>>"; source <(manaproof completion bash); last() { echo "<<${@: -1}>>"; }`},
		"zsh":  {"-f", `bindkey -e; autoload -U compinit; compinit -u -D; source <(manaproof completion zsh); last() { echo "<<${@: -1}>>"; }`},
		"fish": {"--no-config", `set fish_autosuggestion_enabled 0; manaproof completion fish | source; function last; echo "<<$argv[-1]>>"; end`},
	} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for name, content := range map[string]string{
				"setup": s.setup, "features/combat.feature": "", "my cards/cards/mine/a.cards": "CARD Pebble Golem\nTYPE Land\nEND\n",
			} {
				if err := atomicfile.WriteFile(filepath.Join(dir, name), []byte(content)); err != nil {
					t.Fatal(err)
				}
			}
			enter := openShell(t, dir, shell, s.flag)
			if enter("source ./setup; last ready") == "old" {
				t.Skip("this bash is too old")
			}
			for _, c := range cases {
				// Ctrl-A goes to the start of the line.
				if got := enter("manaproof " + c.typed + "\t" + c.after + "\x01last "); got != c.want {
					t.Errorf("%s becomes %q, want %q", c.typed, got, c.want)
				}
			}
		})
	}
}

// openShell returns a function that types a line, and returns what the shell prints between << and >>.
func openShell(t *testing.T, dir, shell, flag string) func(string) string {
	if _, err := exec.LookPath(shell); err != nil {
		t.Skip(err)
	}
	cmd := exec.CommandContext(t.Context(), shell, flag, "-i")
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "TERM=dumb", "HISTFILE="}
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 50, Cols: 200})
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { _, _ = terminal.Close(), cmd.Wait() })
	printed, marked := make(chan string, 2), regexp.MustCompile(`<<(.*)>>`)
	go func() {
		for lines := bufio.NewScanner(terminal); lines.Scan(); {
			if match := marked.FindStringSubmatch(lines.Text()); match != nil {
				printed <- match[1]
			}
		}
	}()
	return func(keys string) string {
		fmt.Fprint(terminal, keys+"\n")
		select {
		case word := <-printed:
			return word
		case <-time.After(time.Minute):
			t.Fatalf("no answer to %q", keys)
			return ""
		}
	}
}
