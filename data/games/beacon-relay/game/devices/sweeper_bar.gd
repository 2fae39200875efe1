extends CollisionShape3D
## The part of a sweeper that is a hazard. Its post is harmless.

var kind := "sweeper"
