"""Blurs an image on the OpenCL device, through OpenCV's own dlopen of the loader."""
import cv2
import numpy

assert cv2.ocl.useOpenCL()
image = cv2.UMat(numpy.arange(256 * 256 * 3, dtype=numpy.uint8).reshape(256, 256, 3))
for _ in range(5):
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    blurred = cv2.GaussianBlur(grey, (5, 5), 1.5)
print(int(blurred.get().sum()))
