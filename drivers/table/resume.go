package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// ErrSetAside is the error for a table whose journal could not be resumed.
var ErrSetAside = errors.New("the server cannot resume this table")

// An asideTable keeps its name, so that no new table replaces its files, and its tokens, so that its seats can be told.
type asideTable struct {
	tokens []string
	err    error
}

func (s *Server) resume(name string) {
	t := &Table{Name: name, Resumed: true, options: &s.options}
	pool, err := t.restore(s.env)
	if err != nil {
		s.aside[name] = asideTable{t.Tokens, err}
		t.report("set aside: %v", err)
		return
	}
	if pool != "" && !s.env.Pool.HasHash(pool) && !t.match.Over() {
		t.report("the cards have changed since the table was opened; its games so far replay the same")
	}
	s.add(t)
}

// restore plays the table's journal again, and returns the hash of the cards that it was begun with.
func (t *Table) restore(env *gamelog.Env) (pool string, err error) {
	j, head, steps, err := openJournal(t.options.Save, t.Name)
	if t.journal, t.Tokens = j, head.Tokens; err != nil {
		return "", err
	}
	t.match, err = match.Resume(env, head.Match, steps)
	if err == nil && slices.ContainsFunc(steps, func(s match.Step) bool { return s.Action != "" && s.Digest == "" }) {
		err = t.compareWithLogs(env)
	}
	if err != nil {
		return "", diag.New(j.path, 0, "%w", err).Note("Put the cards back as they were, or move the file away to start the table anew.")
	}
	j.steps = len(steps)
	return head.Pool, nil
}

// compareWithLogs checks a journal that has no digests by those of the logs beside it.
func (t *Table) compareWithLogs(env *gamelog.Env) error {
	for _, g := range t.match.Games {
		if log, err := gamelog.Load(t.logPath(g)); err == nil && log.Seed == g.Log().Seed {
			if _, err := env.Replay(log, len(log.Actions), nil); err != nil {
				return fmt.Errorf("game %d: %w", g.Number, err)
			}
		}
	}
	return nil
}
