package manaproof.xmage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.TriggeredAbility;
import mage.cards.Card;
import mage.constants.Zone;
import mage.game.Game;
import mage.game.command.CommandObject;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentToken;
import mage.game.stack.Spell;
import mage.game.stack.StackObject;
import mage.players.Player;
import mage.util.CardUtil;

/** Gives XMage's objects the protocol's ids and names, and finds those that an item means. */
final class Things {
    static final Map<String, Zone> ZONES = Map.of("library", Zone.LIBRARY, "hand", Zone.HAND, "graveyard", Zone.GRAVEYARD, "sideboard", Zone.OUTSIDE,
            "battlefield", Zone.BATTLEFIELD, "stack", Zone.STACK, "exile", Zone.EXILED, "command", Zone.COMMAND);

    final Map<String, Integer> aliases = new HashMap<>();
    private final Game game;
    private final Map<UUID, Integer> ids = new HashMap<>();
    private int lastId;

    Things(Game game, int placed) {
        this.game = game;
        this.lastId = placed;
    }

    void identify(UUID card, int id) {
        ids.put(card, id);
    }

    /** A card has one id for all its faces, and as a spell. */
    int id(UUID uuid) {
        Card card = game.getCard(uuid);
        for (StackObject stacked : game.getStack()) {
            if (stacked.getId().equals(uuid) && stacked instanceof Spell spell) {
                card = spell.isCopy() ? null : spell.getCard();
            }
        }
        return ids.computeIfAbsent(card == null || card instanceof PermanentToken ? uuid : card.getMainCard().getId(), unused -> ++lastId);
    }

    private String nameOf(UUID player) {
        return game.getPlayer(player) == null ? game.getPlayer(game.getActivePlayerId()).getName() : game.getPlayer(player).getName();
    }

    /** An object as it is, or as it last was. */
    MageObject object(UUID uuid) {
        for (StackObject stacked : game.getStack()) {
            if (stacked.getId().equals(uuid)) {
                return stacked;
            }
        }
        MageObject object = game.getPermanent(uuid) != null ? game.getPermanent(uuid) : game.getPermanentEntering(uuid);
        if (object == null) {
            object = game.getCard(uuid) != null ? game.getCard(uuid) : game.getObject(uuid);
        }
        return object != null ? object : game.getLastKnownInformation(uuid, Zone.BATTLEFIELD);
    }

    /** What names an object: its id, name, kind, zone, owner and controller. */
    Wire.Thing sketch(UUID uuid) {
        MageObject object = object(uuid);
        Wire.Thing o = new Wire.Thing();
        o.id = id(uuid);
        o.name = object == null ? "" : object.getName();
        o.zone = "command";
        if (object instanceof StackObject stacked) {
            o.zone = "stack";
            o.owner = nameOf(stacked instanceof Spell spell && !spell.isCopy() ? spell.getOwnerId() : stacked.getControllerId());
            o.controller = nameOf(stacked.getControllerId());
            if (stacked instanceof Spell spell) {
                o.kind = spell.isCopy() ? "copy" : null;
                o.name = spell.isFaceDown(game) ? game.getCard(spell.getSourceId()).getName() : spell.getName();
            } else {
                Wire.Item source = source(stacked.getStackAbility());
                o.kind = "ability";
                o.name = source.name;
                o.source = source.id;
                o.ability = source.ability;
            }
        } else if (object instanceof Permanent permanent) {
            o.zone = "battlefield";
            o.owner = nameOf(permanent.getOwnerId());
            o.controller = nameOf(permanent.getControllerId());
            o.kind = permanent instanceof PermanentToken ? "token" : null;
            if ((permanent.isFaceDown(game) || o.name.isEmpty()) && game.getCard(uuid) != null) {
                o.name = game.getCard(uuid).getName();
            }
        } else if (object instanceof Card card) {
            Zone zone = game.getState().getZone(card.getMainCard().getId());
            o.owner = nameOf(card.getOwnerId());
            o.zone = ZONES.keySet().stream().filter(name -> ZONES.get(name) == zone).findFirst().orElse("exile");
        } else {
            o.kind = "emblem";
            o.owner = nameOf(object instanceof CommandObject command ? command.getControllerId() : null);
            if (object instanceof CommandObject command && command.getSourceObject() != null) {
                o.name = command.getSourceObject().getName() + " Emblem";
            }
        }
        return o;
    }

    /** An object or a player, as a board mentions it. */
    Wire.Item mention(UUID uuid) {
        Wire.Item item = new Wire.Item();
        if (game.getPlayer(uuid) != null) {
            item.player = nameOf(uuid);
        } else {
            Wire.Thing o = sketch(uuid);
            item.id = o.id;
            item.name = o.name;
            item.whose = o.holder();
        }
        return item;
    }

    /** The source of an ability, with the ability's number if it is printed there. */
    Wire.Item source(Ability ability) {
        Wire.Item item = mention(ability.getSourceId() == null ? ability.getOriginalId() : ability.getSourceId());
        MageObject source = ability.getSourceId() == null ? null : object(ability.getSourceId());
        if (source != null) {
            List<List<Ability>> printed = ability instanceof TriggeredAbility ? Abilities.triggered(source, game) : Abilities.activated(source, game);
            for (int i = 0; i < printed.size(); i++) {
                if (printed.get(i).stream().anyMatch(a -> a.getOriginalId().equals(ability.getOriginalId()))) {
                    item.ability = i + 1;
                }
            }
        }
        return item;
    }

    boolean fits(Wire.Item item, UUID uuid) {
        Player player = game.getPlayer(uuid);
        if (player != null || item.player != null || item.word != null || item.number != null) {
            return player != null && player.getName().equals(item.player);
        }
        Wire.Thing o = sketch(uuid);
        boolean ability = "ability".equals(o.kind);
        Integer id = item.alias != null ? aliases.getOrDefault(item.alias, -1) : item.id;
        return (id == null || id == o.id || id.equals(o.source))
                && (item.name == null || goesBy(item.name, o, uuid))
                && (item.token == null || o.kind != null)
                && (item.whose == null || item.whose.equals(o.holder()))
                && (item.zone == null || item.zone.equals(o.zone))
                && (item.tapped == null || item.tapped == (object(uuid) instanceof Permanent permanent && permanent.isTapped()))
                && (item.ability == null || !ability || item.ability.equals(o.ability));
    }

    /** A card goes by the name of any face until it is cast or played, and a Room by that of each door. */
    private boolean goesBy(String name, Wire.Thing o, UUID uuid) {
        if (Catalog.sameName(name, o.name)) {
            return true;
        }
        Card card = game.getCard(object(uuid) instanceof Spell spell ? spell.getSourceId() : uuid);
        if (card == null || o.kind != null) {
            return false;
        }
        boolean inPlay = o.zone.equals("battlefield") || o.zone.equals("stack");
        if (name.contains(" // ") || inPlay && card.getMainCard().getName().contains(" // ")) {
            return List.of(Catalog.fold(card.getMainCard().getName()).split(" // ")).contains(Catalog.fold(name.split(" // ")[0]));
        }
        return !inPlay && CardUtil.getObjectPartsAsObjects(card.getMainCard()).stream().anyMatch(part -> Catalog.sameName(name, part.getName()));
    }

    /** The candidates that an item means, in the order placed, and an object before its ability. */
    List<UUID> among(Wire.Item item, Collection<UUID> candidates) {
        List<UUID> found = inOrder(candidates);
        found.removeIf(uuid -> !fits(item, uuid));
        found.sort(Comparator.comparing(uuid -> object(uuid) instanceof StackObject && !(object(uuid) instanceof Spell)));
        return found;
    }

    List<UUID> inOrder(Collection<UUID> candidates) {
        List<UUID> seats = new ArrayList<>(game.getPlayers().keySet()), sorted = new ArrayList<>(candidates);
        game.getBattlefield().getAllPermanents().forEach(permanent -> id(permanent.getId())); // so that new tokens are numbered as they came
        sorted.sort(Comparator.comparing(uuid -> seats.contains(uuid) ? -seats.indexOf(uuid) : id(uuid)));
        return sorted;
    }

    /** Everything in the game: a library top first, and every other zone oldest first. */
    List<UUID> all() {
        List<UUID> all = new ArrayList<>();
        game.getBattlefield().getAllPermanents().forEach(permanent -> all.add(permanent.getId()));
        game.getStack().descendingIterator().forEachRemaining(stacked -> all.add(stacked.getId()));
        for (Player player : game.getPlayers().values()) {
            all.addAll(player.getHand());
            all.addAll(player.getGraveyard());
            all.addAll(player.getLibrary().getCardList());
            player.getSideboard().stream().filter(card -> game.getState().getZone(card) == Zone.OUTSIDE).forEach(all::add);
        }
        game.getExile().getExileZones().forEach(all::addAll);
        game.getState().getCommand().stream().filter(o -> !(o instanceof mage.game.command.Dungeon)).forEach(o -> all.add(o.getId()));
        return all;
    }
}
