#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"
#include "io/formats/mesh/SceneWriter.h"

namespace diorama {

class ImportPlan;

/// How one kind's levels go to a modelling program, and come back.
struct KindScenes {
    Result<LevelScene> (*scene)(const Level& level, Assets& assets) = nullptr;
    /// `level`, made as `edited` has it. New meshes are added to the plan. Null if the kind's levels only go out.
    Result<Level> (*updated)(const Level& level, const Model& edited, ImportPlan& plan) = nullptr;
    /// With `updated`: a word that tells one state of a level's objects from another, and the one that a scene bears.
    std::string (*stampOf)(const Level& level) = nullptr;
    std::string (*stampIn)(const Model& scene) = nullptr;
};

/// All are null for a kind that has only meshes: see `KindEditor::meshes`.
KindScenes scenesOf(const Level& level);

} // namespace diorama
