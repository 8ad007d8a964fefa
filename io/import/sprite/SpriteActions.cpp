#include "io/import/sprite/SpriteActions.h"

#include "engine/core/Text.h"

#include <set>

namespace diorama {
namespace {

struct Use {
    std::string_view key;
    /// For each animation that the game plays: its name, and then what artists call it.
    std::vector<std::string_view> actions;
};

const std::array<Use, 4>& uses() {
    constexpr std::string_view idle = "idle stand standing still rest default ready";
    static const std::array<Use, 4> all{{
        {"enemy",
         {idle, "walk walking run running move moving chase fly",
          "attack attacking shoot shooting fire melee bite punch", "pain hurt hit flinch damage",
          "die death dying dead"}},
        {"prop", {idle, "die death destroy destroyed explode break"}},
        {"weapon", {idle, "fire firing shoot shooting shot attack attacking swing punch"}},
        {"face",
         {"healthy normal idle", "hurt wounded injured", "dying critical", "pain ouch hit", "grin smile evil happy",
          "dead death die"}},
    }};
    return all;
}

std::string_view firstWord(std::string_view words) {
    return words.substr(0, words.find(' '));
}

Words actionsOf(const SpriteDraft& draft) {
    Words actions;
    std::set<std::string_view> seen;
    for (const Pose& pose : draft.poses) {
        if (!seen.contains(pose.action)) {
            seen.insert(pose.action);
            actions.push_back(pose.action);
        }
    }
    return actions;
}

/// Lower is better: the game's own name, then another word for it alone, then such a word among others.
std::optional<std::size_t> rankAs(const std::string& action, std::string_view names) {
    const Words words = wordsOfName(action);
    if (action == firstWord(names)) {
        return 0;
    }
    return mentions(words, names) ? std::optional(words.size()) : std::nullopt;
}

std::optional<int> frameNamed(std::string_view name) {
    if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z') {
        return name[0] - 'a';
    }
    const double number = parseNumber(name).value_or(0);
    return number >= 1 && number <= Animation::mostFrames ? std::optional(static_cast<int>(number) - 1) : std::nullopt;
}

/// From "1-4,7". Empty if that cannot be read.
std::vector<int> framesIn(std::string list) {
    std::ranges::replace(list, ',', ' ');
    std::vector<int> frames;
    for (const std::string_view range : splitWords(list)) {
        const auto from = frameNamed(range.substr(0, range.find('-')));
        const auto to = frameNamed(range.substr(range.find('-') + 1));
        if (!from || !to || frames.size() > Animation::mostFrames) {
            return {};
        }
        std::ranges::copy(Animation::Tag{{}, std::min(*from, *to), std::max(*from, *to), *to < *from}.frames(),
                          std::back_inserter(frames));
    }
    return frames;
}

} // namespace

PropertySpec spriteUseOption() {
    return PropertySpec::choice("use", Message::tr("For"),
                                {{"enemy", Message::tr("An enemy")},
                                 {"prop", Message::tr("A prop or pickup")},
                                 {"weapon", Message::tr("A weapon in hand")},
                                 {"face", Message::tr("The player's face")}});
}

std::string guessSpriteUse(const SpriteDraft& draft, std::string_view name) {
    Words words = wordsOfName(draft.ranges);
    for (const std::string& action : actionsOf(draft)) {
        std::ranges::copy(wordsOfName(action), std::back_inserter(words));
    }
    const Words own = wordsOfName(name);
    const bool moves = mentions(words, uses()[0].actions[1]);
    const bool suffers = mentions(words, "pain hurt die death dying dead");
    if (!moves && (mentions(words, "healthy grin ouch") || mentions(own, "face mugshot portrait") ||
                   (mentions(words, "hurt") && mentions(words, "dying") && !mentions(words, "attack")))) {
        return "face";
    }
    const bool isArms =
        mentions(own, "weapon hand gun pistol shotgun rifle chaingun launcher knife sword wand bow fist");
    if (!moves && !suffers && mentions(words, isArms ? uses()[2].actions[1] : "fire firing shoot shot reload")) {
        return "weapon";
    }
    return moves || suffers || mentions(words, "attack") ? "enemy" : "prop";
}

void nameActions(SpriteDraft& draft, std::string_view use) {
    const std::vector<std::string_view>& known = std::ranges::find(uses(), use, &Use::key)->actions;
    const Words actions = actionsOf(draft);
    std::multimap<std::size_t, std::pair<std::string, std::string>> matches;
    for (const std::string_view names : known) {
        for (const std::string& action : actions) {
            if (const auto rank = rankAs(action, names)) {
                matches.emplace(*rank, std::pair(action, std::string(firstWord(names))));
            }
        }
    }
    // What has no name, or is all that there is, is how it looks at rest.
    const std::string resting(firstWord(known.front()));
    constexpr std::size_t last = std::numeric_limits<std::size_t>::max();
    if (actions.size() == 1 || std::ranges::count(actions, "") > 0) {
        matches.emplace(last, std::pair(actions.size() == 1 ? actions.front() : "", resting));
    }
    std::map<std::string, std::string> renamed;
    std::set<std::string> taken;
    for (const Excerpt& excerpt : draft.excerpts) {
        taken.insert(excerpt.name);
    }
    for (const auto& [rank, match] : matches) {
        if (!renamed.contains(match.first) && !taken.contains(match.second)) {
            renamed.insert(match);
            taken.insert(match.second);
        }
    }
    Words unplayed;
    for (const std::string& action : actions) {
        if (!renamed.contains(action)) {
            unplayed.push_back(renamed[action] = action.empty() ? "untagged" : action);
        }
    }
    warnOf(draft.warnings, Message::tr("These animations are kept, but the game plays none of such a name: %1"),
           unplayed);

    for (Pose& pose : draft.poses) {
        pose.action = renamed.at(pose.action);
    }
    for (Excerpt& excerpt : draft.excerpts) {
        excerpt.of = renamed.at(excerpt.of);
    }
    if (!taken.contains("idle") && !draft.poses.empty()) {
        draft.excerpts.push_back({"idle", taken.contains(resting)  ? resting
                                          : taken.contains("walk") ? "walk"
                                                                   : draft.poses.front().action});
    }
}

Result<> applyRanges(SpriteDraft& draft, std::string_view ranges) {
    std::map<int, std::vector<Pose>> byFrame;
    std::map<std::optional<int>, int> counts;
    for (Pose& pose : draft.poses) {
        byFrame[pose.frame.value_or(counts[pose.facing]++)].push_back(std::move(pose));
    }
    draft.poses.clear();
    std::vector<std::pair<std::string, std::vector<int>>> actions;
    std::set<int> used;
    const std::string lower = lowerCase(ranges);
    for (const std::string_view entry : splitWords(lower)) {
        const std::size_t sign = entry.find('=');
        const std::string name(entry.substr(0, sign));
        std::vector<int> frames =
            sign == std::string_view::npos ? std::vector<int>() : framesIn(std::string(entry.substr(sign + 1)));
        std::erase_if(frames, [&](int frame) { return !byFrame.contains(frame); });
        if (frames.empty()) {
            return fail(Message::tr("“%1” names none of its frames; write it like walk=1-4").arg(entry));
        }
        const auto holder = std::ranges::find_if(
            actions, [&](const auto& other) { return !std::ranges::search(other.second, frames).empty(); });
        if (holder != actions.end()) {
            const auto first = std::ranges::search(holder->second, frames).begin() - holder->second.begin();
            draft.excerpts.push_back({name, holder->first, static_cast<int>(first), static_cast<int>(frames.size())});
            continue;
        }
        for (const int frame : frames) {
            used.insert(frame);
            for (const Pose& pose : byFrame[frame]) {
                draft.poses.emplace_back(pose).action = name;
            }
            DIORAMA_CHECK(checkAnimationSize(draft.poses.size(), draft.poses.back().picture.width,
                                             draft.poses.back().picture.height));
        }
        actions.emplace_back(name, std::move(frames));
    }
    Words spare;
    for (const auto& [frame, poses] : byFrame) {
        if (!used.contains(frame)) {
            spare.push_back(std::to_string(frame + 1));
        }
    }
    warnOf(draft.warnings, Message::tr("These frames are in no animation, and are left out: %1"), spare);
    return {};
}

bool isActionWord(std::string_view word) {
    const Words words{std::string(word)};
    const auto knows = [&](std::string_view names) { return mentions(words, names); };
    // These are as often part of what a thing is called.
    return !knows("still rest default ready fly bite shot normal evil happy critical") &&
           std::ranges::any_of(uses(), [&](const Use& use) { return std::ranges::any_of(use.actions, knows); });
}

std::optional<int> takeFacing(Words& words) {
    constexpr std::array<std::string_view, SpriteSheet::facingCount> names{
        "s south front down", "se southeast frontright downright",
        "e east right side",  "ne northeast backright upright",
        "n north back up",    "nw northwest backleft upleft",
        "w west left",        "sw southwest frontleft downleft"};
    for (const std::size_t length : {2, 1}) {
        for (std::size_t facing = 0; words.size() >= length && facing < names.size(); ++facing) {
            const std::string name = (length == 2 ? words[words.size() - 2] : "") + words.back();
            if (mentions({&name, 1}, names[facing])) {
                words.resize(words.size() - length);
                return static_cast<int>(facing);
            }
        }
    }
    return std::nullopt;
}

Result<> addAnimation(SpriteDraft& draft, const Animation& animation, const Pose& untagged) {
    std::vector<bool> tagged(animation.frames.size());
    const auto add = [&](const Pose& named, int index) {
        const auto& [picture, seconds] = animation.frames[index];
        tagged[index] = true;
        return checkAnimationSize(draft.poses.size() + 1, picture.width, picture.height).map([&] {
            draft.poses.push_back({named.action, named.facing, picture, seconds});
        });
    };
    std::map<std::pair<std::string, std::optional<int>>, int> seen;
    for (const Animation::Tag& tag : animation.tags) {
        Pose named = poseNamed(tag.name);
        if (const int times = ++seen[{named.action, named.facing}]; times > 1) {
            named.action += "_" + std::to_string(times);
        }
        for (const int frame : tag.frames()) {
            DIORAMA_CHECK(add(named, frame));
        }
    }
    for (int frame = 0; frame < std::ssize(tagged); ++frame) {
        DIORAMA_CHECK(tagged[frame] ? Result<>() : add(untagged, frame));
    }
    return {};
}

Pose poseNamed(std::string_view tag) {
    Words words = wordsOfName(tag);
    const std::optional<int> facing = takeFacing(words);
    return {joinedWords(words), facing};
}

} // namespace diorama
