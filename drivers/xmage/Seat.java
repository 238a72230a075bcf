package manaproof.xmage;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mage.abilities.TriggeredAbility;
import mage.abilities.costs.mana.ManaCost;
import mage.cards.Card;
import mage.cards.Cards;
import mage.cards.decks.Deck;
import mage.choices.Choice;
import mage.constants.MultiAmountType;
import mage.constants.Outcome;
import mage.constants.RangeOfInfluence;
import mage.counters.CounterType;
import mage.game.Game;
import mage.game.draft.Draft;
import mage.game.match.Match;
import mage.game.tournament.Tournament;
import mage.players.PlayerImpl;
import mage.players.net.UserData;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.TargetCard;
import mage.util.MultiAmountMessage;

/** A player whose every decision comes from the scenario. In the copies that XMage plays to list options, it declines them all. */
final class Seat extends PlayerImpl {
    private static final Pattern OBJECT_ID = Pattern.compile("object_id='([0-9a-f-]{36})'");

    Seat(String name) {
        super(name, RangeOfInfluence.ALL);
        human = true; // cards take shortcuts for a computer
        setUserData(UserData.getDefaultUserDataView());
    }

    private Seat(Seat seat) {
        super(seat);
    }

    @Override
    public Seat copy() {
        return new Seat(this);
    }

    /** The game under way, or null for a copy of it. */
    private static Play play(Game game) {
        Play.current.alive();
        return game == Play.current.game ? Play.current : null;
    }

    @Override
    public boolean getStrictChooseMode() {
        return true;
    }

    /** Each of XMage's loops that waits for a player asks this, so none can go on for ever. */
    @Override
    public boolean canRespond() {
        Play.current.alive();
        return super.canRespond();
    }

    @Override
    public boolean priority(Game game) {
        getManaPool().setAutoPaymentRestricted(false);
        play(game).priority(this);
        return !isPassed();
    }

    @Override
    public boolean choose(Outcome outcome, Target target, Ability source, Game game) {
        return choose(outcome, target, source, game, null);
    }

    @Override
    public boolean choose(Outcome outcome, Target target, Ability source, Game game, Map<String, Serializable> options) {
        return play(game) != null && new Targets(play(game), this, target, null, source, false).choose();
    }

    @Override
    public boolean choose(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return play(game) != null && new Targets(play(game), this, target, cards, source, false).choose();
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Target target, Ability source, Game game) {
        return play(game) != null && new Targets(play(game), this, target, null, source, true).choose();
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return play(game) != null && new Targets(play(game), this, target, cards, source, true).choose();
    }

    @Override
    public boolean chooseTargetAmount(Outcome outcome, TargetAmount target, Ability source, Game game) {
        target.prepareAmount(source, game);
        return play(game) != null && Targets.divide(play(game), this, target, source);
    }

    @Override
    public boolean choose(Outcome outcome, Choice choice, Game game) {
        return play(game) != null && play(game).choices.choose(this, choice);
    }

    @Override
    public boolean chooseUse(Outcome outcome, String message, Ability source, Game game) {
        return chooseUse(outcome, message, null, null, null, source, game);
    }

    @Override
    public boolean chooseUse(Outcome outcome, String message, String more, String yes, String no, Ability source, Game game) {
        return play(game) != null && play(game).choices.use(this, message, yes, source);
    }

    @Override
    public boolean choosePile(Outcome outcome, String message, List<? extends Card> first, List<? extends Card> second, Game game) {
        throw play(game).stop("incomparable", "XMage asks for a pile");
    }

    @Override
    public int announceX(int least, int most, String message, Game game, Ability source, boolean mana) {
        return play(game) == null ? least : play(game).choices.x(this, source, least, most);
    }

    @Override
    public int getAmount(int least, int most, String message, Ability source, Game game) {
        return play(game) == null ? least : play(game).choices.number(this, List.of("number", "x-value"), least, most);
    }

    @Override
    public List<Integer> getMultiAmountWithIndividualConstraints(Outcome outcome, List<MultiAmountMessage> parts, int least, int most, MultiAmountType type, Game game) {
        Play play = play(game);
        if (play != null && type == MultiAmountType.MANA && play.payment.wanted != null) {
            List<String> colors = parts.stream().map(part -> Payment.colorOf(part.message)).toList();
            List<Integer> amounts = new ArrayList<>(parts.stream().map(part -> 0).toList());
            for (int n = 0; n < most; n++) {
                int at = colors.indexOf(play.payment.color(colors));
                amounts.set(at, amounts.get(at) + 1);
            }
            return amounts;
        }
        List<UUID> among = new ArrayList<>();
        for (MultiAmountMessage part : parts) {
            Matcher id = OBJECT_ID.matcher(part.message);
            if (play == null || !id.find()) {
                throw Play.current.stop("incomparable", "XMage asks for several amounts at once");
            }
            among.add(UUID.fromString(id.group(1)));
        }
        return play.choices.shares(this, Hidden.callers().within(1, "CombatGroup") ? "combat-damage" : "divide", among,
                parts.stream().map(part -> new int[] {part.min, part.max}).toList(), least, most);
    }

    @Override
    public Mode chooseMode(Modes modes, Ability source, Game game) {
        return play(game) == null ? null : play(game).choices.mode(this, modes, source);
    }

    @Override
    public TriggeredAbility chooseTriggeredAbility(List<TriggeredAbility> waiting, Game game) {
        return play(game) == null ? waiting.get(0) : play(game).choices.nextTrigger(this, waiting);
    }

    @Override
    public int chooseReplacementEffect(Map<String, String> effects, Map<String, MageObject> sources, Game game) {
        return play(game) == null ? 0 : play(game).choices.replacement(this, effects.keySet().stream().map(key -> sources.get(key) == null ? null : sources.get(key).getId())
                .collect(java.util.stream.Collectors.toList()));
    }

    @Override
    public boolean playMana(Ability paid, ManaCost unpaid, String prompt, Game game) {
        return play(game) != null && play(game).payment.pay(this, paid, unpaid);
    }

    @Override
    public void selectAttackers(Game game, UUID attacker) {
        play(game).combat.attack(this);
    }

    @Override
    public void declareAttacker(UUID attacker, UUID defender, Game game, boolean undoable) {
        if (play(game) == null || play(game).combat.admits(this, attacker, defender)) {
            super.declareAttacker(attacker, defender, game, false);
        }
    }

    @Override
    public void selectBlockers(Ability source, Game game, UUID defender) {
        play(game).combat.block(game.getPlayer(defender));
    }

    @Override
    public boolean flipCoinResult(Game game) {
        return play(game) == null || play(game).script.chance(true).won;
    }

    @Override
    public int rollDieResult(int sides, Game game) {
        return play(game) == null ? 1 : play(game).script.chance(false).roll;
    }

    @Override
    public boolean triggerAbility(TriggeredAbility ability, Game game) {
        if (play(game) != null) {
            play(game).observer.triggered(this, ability);
        }
        return super.triggerAbility(ability, game);
    }

    @Override
    public void revealCards(Ability source, String title, Cards cards, Game game, boolean logged) {
        if (play(game) != null && cards != null) {
            play(game).observer.shown("revealed", this, cards);
        }
        super.revealCards(source, title, cards, game, logged);
    }

    @Override
    public void lookAtCards(String title, Card card, Game game) {
        lookAtCards(null, title, new mage.cards.CardsImpl(card), game);
    }

    @Override
    public void lookAtCards(Ability source, String title, Cards cards, Game game) {
        if (play(game) != null) {
            play(game).observer.shown("looked", this, cards);
        }
        super.lookAtCards(source, title, cards, game);
    }

    @Override
    public void lostForced(Game game) {
        if (play(game) != null && !hasWon()) {
            boolean byRule = Hidden.callers().within(2, "checkStateBasedActions");
            play(game).observer.losses.putIfAbsent(getId(), !byRule ? "effect" : getLife() <= 0 && canLoseByZeroOrLessLife() ? "life" : getLibrary().isEmptyDraw() ? "empty library"
                    : getCountersCount(CounterType.POISON) >= 10 ? "poison" : "commander damage");
        }
        super.lostForced(game);
    }

    /** XMage empties a leaver's zones even if the game ends with that, and checks may still look at them. */
    @Override
    public void leave() {
        if (Play.current.game.getPlayers().values().stream().filter(player -> !player.hasLeft()).count() > 2) {
            super.leave();
        }
        passed = loses = left = true;
    }

    @Override
    public boolean chooseMulligan(Game game) {
        return false;
    }

    @Override
    public void abort() {
        abort = true;
    }

    // A scenario has no clock, no match and no draft.

    @Override
    public void skip() {}

    @Override
    public void sideboard(Match match, Deck deck) {}

    @Override
    public void construct(Tournament tournament, Deck deck) {}

    @Override
    public void pickCard(List<Card> cards, Deck deck, Draft draft) {}
}
