package report

import (
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/play"
)

// A film is a scenario's game: a frame for each Given step that compiles, and for each step that was played.
type film struct {
	frames []frame
	played bool // on our own engine, since another's boards are only told in a failure's notes
}

type frame struct {
	step   int
	board  *board[piece]
	events []string
}

// shoot films a case. The run is its finished game, or nil if it doesn't compile or has panicked.
func shoot(env *play.Env, c *scenario.Case, run *play.Run) (f *film) {
	f = &film{}
	// A state that a failure left half changed ends the film, and not the report.
	defer func() { _ = recover() }()
	play.Sketches(env, &c.Scenario.Scenario, func(s *play.Sketch) {
		f.frames = append(f.frames, frame{step: s.Step, board: painter{narrator: narrate.New(s.Names), players: s.Names, s: s.State, db: s.DB, aliases: s.Aliases}.board()})
	})
	if run == nil || run.Initial() == nil {
		return f
	}
	f.played = true
	p, told := painter{narrator: narrate.New(run.Names()), players: run.Names(), s: run.Initial(), db: run.DB()}, 0
	p.narrator.Meet(p.s, p.db)
	// A new game has no position so far: its decks are dealt at once.
	for i := len(f.frames); c.Steps[i].Kind == lang.Given; i++ {
		f.frames = append(f.frames, frame{step: i, board: p.board()})
	}
	for _, shot := range run.Snapshots() {
		events := p.narrator.Lines(run.Journal()[told:shot.Events])
		p.s, p.aliases, p.past = shot.State, shot.Aliases, run.Journal()[:shot.Events]
		b := p.board()
		told, b.Question, b.Options = shot.Events, shot.Question, shot.Options
		if req := shot.State.Pending(); req != nil {
			b.Asked, b.More = int(req.Decider)+1, len(req.Options)-len(shot.Options)
		}
		f.frames = append(f.frames, frame{shot.Step, b, events})
	}
	return f
}
