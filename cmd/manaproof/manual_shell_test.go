package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// onlyParsed are the commands that need the network, its downloads, a terminal, another process or a faulty engine.
var onlyParsed = []string{"rules fetch", "cards fetch", "rules show", "rules check --print", "tui", "serve", "drive", "replay failure.log"}

// script runs the manaproof lines of an sh block in a new workspace. ci/check-install.sh does what the go and git lines do.
func (r *reader) script(code string) {
	own := &reader{t: r.t, dir: r.t.TempDir()}
	own.run("manaproof init", 0)
	if strings.Contains(code, "mine.txt") {
		own.write("mine.txt", "20 Mountain\n20 Hill Giant\n")
	}
	if strings.Contains(code, "game.log") {
		own.saveGame("game.log")
	}
	for line := range strings.Lines(code) {
		command, _, _ := strings.Cut(strings.TrimSpace(line), " # ")
		args, ours := strings.CutPrefix(command, "manaproof ")
		switch {
		case !ours:
			if !regexp.MustCompile(`^(\w+=\S+ )*(go|git) `).MatchString(command) {
				r.t.Errorf("nothing runs this line: %s", command)
			}
		case slices.ContainsFunc(onlyParsed, func(start string) bool { return strings.HasPrefix(args, start) }):
			r.parse(strings.Fields(args))
		case strings.HasPrefix(args, "probe "), strings.HasPrefix(args, "arena "):
			own.run(command+" --games 2", 0)
		default:
			own.run(command, 0)
		}
	}
}

// parse checks a command's name, flags and number of arguments.
func (r *reader) parse(args []string) {
	cmd, rest, err := newRoot(&app{}).Find(args)
	if err == nil {
		err = cmd.ParseFlags(rest)
	}
	if err == nil {
		err = cmd.ValidateArgs(cmd.Flags().Args())
	}
	if err != nil || cmd.HasSubCommands() {
		r.t.Errorf("manaproof %s is no command: %v", args, err)
	}
}

// saveGame plays the first option of each Request in the text protocol, and saves the game.
func (r *reader) saveGame(file string) {
	var input bytes.Buffer
	input.WriteString("newgame 1 red-green white-blue\n")
	for request := range 200 {
		fmt.Fprintf(&input, "choose %d 0\n", request+1)
	}
	r.write("input", input.String()+"save "+file+"\n")
	r.run("manaproof play <input", 0)
}
