#include "engine/make/SpriteBaker.h"

#include "engine/core/RecipeReader.h"
#include "engine/core/Text.h"
#include "engine/make/BodyMotion.h"
#include "engine/make/SpriteFrame.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>

namespace diorama {
namespace {

constexpr float pixelsPerUnit = 64;
constexpr int largestFrame = 256;
constexpr int mostFrames = 64;
/// A weapon is seen as the player sees it: in a view of this size, held at this place before the eye.
constexpr glm::vec2 playView{320, 200};
constexpr float focalLength = 260;
constexpr glm::vec3 handPlace{0, -0.17F, -0.5F};

enum class Use : std::uint8_t { Enemy, Prop, Weapon };

/// An animation that the game asks for.
struct Action {
    std::string_view name;
    int frames;
    float fps;
    bool loops;
    /// What modellers call it, best first.
    std::string_view clipWords;
};

constexpr std::array actions{Action{"idle", 4, 6, true, "idle stand static rest"},
                             Action{"walk", 4, 8, true, "walk run move sprint crawl fly"},
                             Action{"attack", 3, 8, false, "attack shoot fire punch melee bite slash"},
                             Action{"pain", 1, 8, false, "pain hurt hit damage flinch"},
                             Action{"die", 5, 10, false, "death die dying dead"},
                             Action{"fire", 4, 14, false, "fire shoot attack"}};

struct Sequence {
    std::string name;
    const Model::Animation* clip = nullptr;
    int frames = 1;
    float fps = 8;
    bool loops = true;
    /// Otherwise every column shows the front, which packs far smaller.
    bool turns = true;

    float partAt(int frame) const {
        const auto steps = static_cast<float>(loops ? frames : frames - 1);
        return steps > 0 ? static_cast<float>(frame) / steps : 0.5F;
    }
};

struct Pose {
    std::vector<FinishedMesh> meshes;
    glm::mat4 transform;
    glm::vec4 tint;
};

/// Not in the midst of a longer word, as "die" is in "Soldier".
bool holdsWord(std::string_view name, std::string_view word) {
    const auto isSmall = [](std::string_view text, std::size_t at) {
        return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
    };
    const std::string lower = lowerCase(name);
    for (std::size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
        if (!isSmall(lower, at - 1) || !isSmall(name, at) || !isSmall(name, at + word.size())) {
            return true;
        }
    }
    return false;
}

/// Of the clips whose names hold one of the words: one that is no special case, then that of the earliest word, then
/// that of the shortest name. So "Walk" wins over "Walk_Backwards", and "1H_Melee_Attack_Chop" over "Block_Attack".
const Model::Animation* clipFor(const Model& model, std::string_view words) {
    static const std::vector specials =
        splitWords("block dodge jump back strafe left right pose crouch swim throw carry");
    const std::vector<std::string_view> wanted = splitWords(words);
    std::map<std::tuple<bool, std::size_t, std::size_t>, const Model::Animation*> ranked;
    for (const Model::Animation& clip : model.animations) {
        const auto isHeld = [&](std::string_view word) { return holdsWord(clip.name, lowerCase(word)); };
        if (const auto word = std::ranges::find_if(wanted, isHeld); word != wanted.end()) {
            const bool isSpecial = std::ranges::any_of(specials, isHeld);
            ranked.try_emplace({isSpecial, word - wanted.begin(), clip.name.size()}, &clip);
        }
    }
    return ranked.empty() ? nullptr : ranked.begin()->second;
}

/// A model's only clip, if its name is none of the game's, as "ArmatureAction" is not.
const Model::Animation* namelessClip(const Model& model) {
    const auto isNamed = [&](const Action& action) { return clipFor(model, action.clipWords) != nullptr; };
    return model.animations.size() == 1 && std::ranges::none_of(actions, isNamed) ? &model.animations.front() : nullptr;
}

/// The main one is what the sprite mostly does.
Sequence readSequence(const Model& model, const std::string& name, bool isMain, const RecipeReader& settings) {
    const auto known = std::ranges::find(actions, name, &Action::name);
    const Action action = known != actions.end() ? *known : Action{name, 4, 8, true, name};
    const Model::Animation* clip =
        isMain && namelessClip(model) != nullptr ? namelessClip(model) : clipFor(model, action.clipWords);
    if (settings.has("clip")) {
        const std::string wanted = settings.text("clip");
        const auto named = std::ranges::find(model.animations, wanted, &Model::Animation::name);
        clip = named != model.animations.end() ? &*named : nullptr;
        if (clip == nullptr && !wanted.empty()) {
            settings.refuse("clip", Message::tr("the model has no animation “%1”").arg(wanted));
        }
    }
    const bool still = clip == nullptr && (name == "idle" || known == actions.end());
    return {name,
            clip,
            settings.integer("frames", still ? 1 : action.frames, 1, mostFrames),
            settings.number("fps", action.fps, 1, 60),
            settings.flag("loop", action.loops),
            settings.flag("turns", true)};
}

FinishedMesh muzzleFlash(glm::vec3 centre) {
    FinishedMesh flash{{}, {.glows = true}};
    const auto tip = [&](int corner, float size) {
        const float angle = glm::pi<float>() * static_cast<float>(corner) / 7;
        return centre + glm::vec3(std::cos(angle), std::sin(angle), 0) * size * (corner % 2 == 0 ? 1 : 0.5F);
    };
    const glm::vec3 nearer(0, 0, -0.005F);
    for (int corner = 0; corner < 14; ++corner) {
        flash.mesh.addTriangle(centre, tip(corner, 0.12F), tip(corner + 1, 0.12F), Colour::rgb(0xE06010));
        flash.mesh.addTriangle(centre + nearer, tip(corner, 0.08F) + nearer, tip(corner + 1, 0.08F) + nearer,
                               Colour::rgb(0xFFD060));
    }
    return flash;
}

/// The smallest frame that holds every picture, about the middle of their bottom edge.
glm::ivec2 usedSizeOf(std::span<const Artwork> pictures) {
    glm::ivec2 used{};
    for (const Artwork& picture : pictures) {
        const Image& image = picture.image;
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                if (image.at(x, y).a > 0) {
                    used = glm::max(used, {std::abs(2 * x + 1 - image.width) + 1, image.height - y});
                }
            }
        }
    }
    return used;
}

class SpriteBaker {
public:
    SpriteBaker(const Model& model, const RecipeReader& recipe)
        : model_(model), use_(static_cast<Use>(recipe.choice("use", {"enemy", "prop", "weapon"}))),
          facings_(recipe.flag("turns", use_ == Use::Enemy) && use_ != Use::Weapon ? 8 : 1),
          pitch_(recipe.number("pitch", use_ == Use::Weapon ? 0 : 10, -60, 60)), lift_(recipe.number("lift", 0, -1, 1)),
          style_{recipe.number("brightness", 1, 0.2F, 3), recipe.number("contrast", 1.15F, 0.5F, 2),
                 recipe.number("outline", 0.5F, 0, 1), recipe.flag("rim", use_ != Use::Prop),
                 recipe.number("grit", 0, 0, 1)} {
        recipe.text("model");
        std::vector<std::string> names = use_ == Use::Enemy
                                             ? std::vector<std::string>{"idle", "walk", "attack", "pain", "die"}
                                         : use_ == Use::Prop ? std::vector<std::string>{"idle"}
                                                             : std::vector<std::string>{"idle", "fire"};
        const RecipeReader animations = recipe.object("animations");
        for (const std::string& name : animations.keys(mostFrames)) {
            if (std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
        for (const std::string& name : names) {
            const bool isMain = name == (use_ == Use::Enemy ? "walk" : use_ == Use::Prop ? "idle" : "fire");
            sequences_.push_back(readSequence(model, name, isMain, animations.object(name)));
            frames_ += sequences_.back().frames;
        }
        if (frames_ > mostFrames) {
            recipe.refuse("animations", Message::tr("a sprite has at most %1 frames").arg(mostFrames));
        }
        fit(recipe);
    }

    Result<BakedSprite> bake() {
        const Lens lens = use_ == Use::Weapon ? Lens{focalLength, {0, -playView.y / 2}, true} : Lens{pixelsPerUnit};
        const std::vector<float> rises = measure(lens);
        if (std::max(reach_.x, reach_.y) > largestFrame && use_ != Use::Weapon) {
            return fail(Message::tr("the model is too large for a sprite; give it a smaller “size”"));
        }
        const glm::vec2 most = use_ == Use::Weapon ? playView : glm::vec2(largestFrame);
        const glm::ivec2 size =
            glm::ivec2(glm::ceil(glm::clamp(reach_ + glm::vec2(2, 1), {2, 1}, most) / glm::vec2(2, 1))) *
            glm::ivec2(2, 1);

        std::vector<Artwork> pictures;
        Properties animations;
        for (const Sequence& sequence : sequences_) {
            animations.set(sequence.name, Properties{{"first", pictures.size() / facings_},
                                                     {"count", sequence.frames},
                                                     {"fps", std::round(sequence.fps * 100.0) / 100},
                                                     {"clip", sequence.clip != nullptr ? sequence.clip->name : ""}});
            for (int frame = 0; frame < sequence.frames; ++frame) {
                const Pose pose = poseOf(sequence, frame);
                style_.tint = pose.tint;
                for (int facing = 0; facing < facings_; ++facing) {
                    Lens placed = lens;
                    placed.centre += glm::vec2(size.x / 2, static_cast<float>(size.y) - rises[pictures.size()]);
                    pictures.push_back(
                        facing == 0 || sequence.turns
                            ? spriteFrame(pose.meshes, viewOf(facing) * pose.transform, placed, size, style_)
                            : pictures.back());
                }
            }
        }
        const glm::ivec2 used = usedSizeOf(pictures);
        if (used.y == 0) {
            return fail(Message::tr("nothing of the model can be seen at this size"));
        }
        BakedSprite sprite{{Image(used.x * facings_, used.y * frames_, {0, 0, 0, 0})},
                           {{"version", 1},
                            {"frame", Value::List{used.x, used.y}},
                            {"facings", facings_},
                            {"animations", animations}}};
        for (int index = 0; index < std::ssize(pictures); ++index) {
            sprite.sheet.paste(pictures[index], index % facings_ * used.x - (size.x - used.x) / 2,
                               index / facings_ * used.y - (size.y - used.y));
        }
        return sprite;
    }

private:
    /// Turns the model, and unless it is to keep its own size and place, scales it and stands it on the floor.
    void fit(const RecipeReader& recipe) {
        fit_ =
            glm::mat4_cast(rotationOf({recipe.number("tilt", 0, -360, 360), recipe.number("turn", 0, -360, 360), 0}));
        const std::vector<FinishedMesh> rest = model_.posed(sequences_.front().clip);
        const Bounds own = boundsOf(rest, fit_);
        const float size = recipe.number("size", use_ == Use::Enemy ? 0.85F : 0.5F, 0, 4);
        const float across = std::max(own.size().x, own.size().z);
        // Something long and low would block a corridor if only its height counted.
        const float measured = std::max(own.size().y, use_ == Use::Weapon ? across : 0.85F * across);
        if (size > 0 && std::isnormal(measured) && measured > 0) {
            const glm::vec3 anchor(own.centre().x, use_ == Use::Weapon ? own.high.y - 0.1F * measured : own.low.y,
                                   own.centre().z);
            fit_ = glm::translate(glm::scale(glm::mat4(1), glm::vec3(size / measured)), -anchor) * fit_;
        }
        body_ = boundsOf(rest, fit_);
    }

    glm::mat4 viewOf(int facing) const {
        if (use_ == Use::Weapon) {
            return glm::translate(glm::mat4(1), handPlace + glm::vec3(0, lift_, 0)) *
                   glm::mat4_cast(rotationOf({-pitch_, 180, 0}));
        }
        return glm::mat4_cast(rotationOf({pitch_, 0, 0}) * rotationOf({0, 45 * facing, 0}));
    }

    Pose poseOf(const Sequence& sequence, int frame) const {
        const float part = sequence.partAt(frame);
        if (const Model::Animation* clip = sequence.clip) {
            // The game moves a walker itself, so a clip that travels is made to walk on the spot.
            const auto centreAt = [&](float time) { return boundsOf(model_.posed(clip, time), fit_).centre(); };
            const glm::vec3 travel = sequence.name == "walk" ? centreAt(clip->seconds) - centreAt(0) : glm::vec3();
            return {model_.posed(clip, part * clip->seconds),
                    glm::translate(glm::mat4(1), travel * glm::vec3(-part, 0, -part)) * fit_,
                    {}};
        }
        const BodyMotion motion = BodyMotion::of(sequence.name, part, body_);
        Pose pose{model_.posed(sequences_.front().clip), motion.transform * fit_, motion.tint};
        if (motion.muzzleFlash) {
            const FinishedMesh flash = muzzleFlash({body_.centre().x, body_.high.y, body_.high.z + 0.02F});
            pose.meshes.emplace_back(FinishedMesh{{}, flash.finish}).mesh.append(flash.mesh, glm::inverse(fit_));
        }
        return pose;
    }

    /// Finds how large a frame must be. Returns, for each picture, how many pixels it is raised: seen from above, the
    /// nearer foot lies below the point on the floor where the sprite stands, and would be cut off.
    std::vector<float> measure(const Lens& lens) {
        std::vector<float> rises;
        for (const Sequence& sequence : sequences_) {
            for (int frame = 0; frame < sequence.frames; ++frame) {
                const Pose pose = poseOf(sequence, frame);
                for (int facing = 0; facing < facings_; ++facing) {
                    const Bounds seen =
                        boundsOf(pose.meshes, viewOf(sequence.turns ? facing : 0) * pose.transform, &lens);
                    const float standing = std::ssize(rises) < facings_ || !sequence.turns ? 0 : rises[facing];
                    rises.push_back(use_ == Use::Weapon
                                        ? 0
                                        : std::max({standing, lift_ * pixelsPerUnit,
                                                    std::round(seen.high.y) + (style_.rim ? 1.0F : 0)}));
                    if (!seen.empty()) {
                        reach_ = glm::max(reach_, {2 * std::max(-seen.low.x, seen.high.x), rises.back() - seen.low.y});
                    }
                }
            }
        }
        return rises;
    }

    const Model& model_;
    Use use_;
    int facings_;
    float pitch_;
    float lift_;
    SpriteStyle style_;
    std::vector<Sequence> sequences_;
    int frames_ = 0;
    glm::mat4 fit_{1};
    Bounds body_;
    glm::vec2 reach_{};
};

} // namespace

Result<BakedSprite> bakeSprite(const Model& model, const Value& recipe, const Palette& palette) {
    const RecipeReader reader(recipe, 1);
    SpriteBaker baker(model, reader);
    DIORAMA_CHECK(reader.outcome());
    DIORAMA_TRY(sprite, baker.bake());
    sprite.sheet.fitTo(palette);
    Value::List clips;
    for (const Model::Animation& clip : model.animations) {
        clips.emplace_back(clip.name);
    }
    sprite.description.set("clips", clips);
    return std::move(sprite);
}

} // namespace diorama
