import Noughts

PictureBlock {}
